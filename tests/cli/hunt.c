#include "../../src/engine/statements.h"
#include "tool.h"

/* In a fresh folder, with the tool on the path. */
static int shell(const char *script) {
  char command[2048];
  snprintf(command, sizeof command,
           "PATH=$PWD/build:$PATH; folder=$(mktemp -d); cd \"$folder\" || exit 9; (%s) 2>&1; "
           "status=$?; rm -r \"$folder\"; exit $status",
           script);
  return run_command(command);
}

Test(cli_hunt, reports_what_it_saw) {
  const json_node root = ermcheck_json("hunt claim-4 --trials 50000 --seed 3", 0);
  cr_assert_str_eq(text_at(root, "verdict"), "none-found");
  cr_assert_str_eq(text_at(root, "trials"), "50000");
  cr_assert_gt(strtol(text_at(root, "nonvacuous"), NULL, 10), 40000);
  cr_assert(end_of(root, "slack", "lo") >= 0 && end_of(root, "slack", "hi") < 1e-6);
  cr_assert_gt(strtod(text_at(root, "needed"), NULL), 6.99);
  yajl_tree_free(root.value);
}

/* One false statement of each family, and each kind of certificate. */
Test(cli_hunt, check_replays_a_witness) {
  static const char *const cases[][2] = {{"corollary-10", ""},
                                         {"claim-5", "--set constant=6.999993"},
                                         {"claim-8", "--set claim-8.constant=7.9"},
                                         {"claim-7", "--set constant=23"},
                                         {"theorem-1", "--set net_term=0 --set noise_term=0"},
                                         {"net-rounding", "--set drop=0.3"},
                                         {"bernstein", "--set range=0"},
                                         {"bhatia-davis", "--set constant=0.9"},
                                         {"mcdiarmid", "--set constant=0.3"},
                                         {"lemma-1", "--set constant=0 --set numerator=0.9"},
                                         {"rad-monotone", "--set constant=0.9"},
                                         {"lower-bound-coin", "--set constant=1"},
                                         {"theorem-2-union", "--set floor=0.4"}};
  for (int i = 0; i < COUNT(cases); i++) {
    char script[400];
    snprintf(script, sizeof script,
             "ermcheck hunt %s %s --seed %llu --trials 1e7 --threads 1 --out w.json; [ $? = 1 ] || "
             "exit 9; ermcheck check w.json >all; [ $? = 1 ] || exit 8; ermcheck check w.json %s",
             cases[i][0], cases[i][1], test_seed(), cases[i][0]);
    EXPECT_SEEDED(shell(script) == 1, "%s", output);
  }
}

Test(cli_hunt, shards_under_gnu_parallel_merge_into_the_whole_run) {
  cr_assert_eq(
      shell("HOME=$PWD parallel 'ermcheck hunt claim-8 --trials 150001 --threads 1 "
            "--shard {}/3 --json >{}.json' ::: 1 2 3 && ermcheck merge 2.json 3.json 1.json "
            "--json >merged && ermcheck hunt claim-8 --trials 150001 --json | cmp - merged"),
      0, "%s", output);
}

Test(cli_hunt, merged_shards_give_the_witness_of_the_whole_run) {
  cr_assert_eq(
      shell("run='ermcheck hunt claim-5 --set constant=6.999993 --trials 1e7'; for i in 0 1 "
            "2; do $run --shard $i/3 --json >$i.json; done; ermcheck merge ?.json >merged; "
            "[ $? = 1 ] && $run | cmp - merged"),
      0, "%s", output);
}

Test(cli_hunt, merge_refuses_what_is_not_one_whole_run) {
  static const char *const cases[][2] = {{"a", "one of 2 shards, and 1 files"},
                                         {"a a", "a and a are the same shard"},
                                         {"a seeded", "the --seed differs"},
                                         {"forged", "witness: it does not violate the statement"},
                                         {"a /dev/null", "/dev/null: "},
                                         {"a missing", "missing: No such file"}};
  for (int i = 0; i < COUNT(cases); i++) {
    char script[600];
    snprintf(
        script, sizeof script,
        "run='ermcheck hunt claim-4 --trials 100 --json'; $run --shard 1/2 >a; $run --shard 2/2 "
        "--seed 2 >seeded; $run --set constant=1 | sed 's/\"constant\": \"1\"/\"constant\": "
        "\"7\"/' "
        ">forged; ermcheck merge %s",
        cases[i][0]);
    cr_expect(shell(script) == 2 && strstr(output, cases[i][1]), "%s: %s", cases[i][0], output);
  }
}

Test(cli_hunt, ctrl_c_prints_what_was_found) {
  cr_assert_eq(shell("timeout --preserve-status -s INT 1 ermcheck hunt claim-4 --trials 1e15"), 0);
  cr_assert(strstr(output, "before the interruption") && strstr(output, "least slack"), "%s",
            output);
}

Test(cli_hunt, only_a_terminal_shows_progress) {
  shell("script -qec 'ermcheck hunt claim-4 --seconds 1 --threads 1' /dev/null </dev/null");
  cr_assert_not_null(strstr(output, "no counterexample yet"), "%s", output);
  shell("ermcheck hunt claim-4 --seconds 0.5 --threads 1");
  cr_assert(strstr(output, "No counterexample found") && !strchr(output, '\r'), "%s", output);
}

Test(cli_hunt, bad_usage_is_named) {
  static const char *const cases[][2] = {
      {"hunt", "one statement"},
      {"hunt claim-44", "no statement \"claim-44\""},
      {"hunt claim-4 --set seven=6", "no constant \"seven\""},
      {"hunt claim-4 --set constant=6 --set constant=5", "given twice"},
      {"hunt claim-4 --trials 0", "--trials takes a whole number"},
      {"hunt claim-4 --trials 5 --seconds 5", "not both"},
      {"hunt claim-4 --shard 3", "--shard takes I/N"},
      {"hunt claim-4 --shard 3/2", "I is above N"},
      {"hunt claim-4 --threads 0", "--threads"},
      {"hunt corollary-10 --out /no/such/w.json", "No such file"}};
  expect_refusals(cases, COUNT(cases));
}

/* The generators read the constants, and must bear any. */
Test(cli_hunt, takes_extreme_constants) {
  static const char *const values[] = {"0", "-1e30", "1e30", "1e-30"};
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    for (int i = 0; i < COUNT(values) * statement_constant_count(id); i++) {
      char arguments[128];
      snprintf(arguments, sizeof arguments, "hunt %s --trials 200 --threads 1 --set %s=%s",
               statements[id].id, statements[id].constants[i / COUNT(values)].name,
               values[i % COUNT(values)]);
      const int status = ermcheck(arguments);
      cr_expect(status == 0 || status == 1 || status == 3, "%s: %s", arguments, output);
      cr_expect(status != 1 || strstr(output, "Violated"), "%s: %s", arguments, output);
    }
}
