#include "tool.h"
#include <unistd.h>

static void expect_member(const char *arguments, const char *key, const char *expected) {
  const json_node root = ermcheck_json(arguments, 0);
  cr_expect_str_eq(text_at(root, key), expected, "%s: %s is %s", arguments, key,
                   text_at(root, key));
  yajl_tree_free(root.value);
}

Test(cli_bound, the_papers_count_is_the_exact_ceiling) {
  expect_member("bound --dim 10 --epsilon 0.1", "paper", "5798");
  expect_member("bound --dim 10 --epsilon 1e-9", "paper", "40000000732364358732");
  expect_member("bound --dim 100 --excess 2/5 --slack 0.01", "paper", "648822");
  /* 1200 ln 300 + 25,466 + 80,000 ln 16 */
  expect_member("bound --dim 1 --epsilon 0.01 --theorem 2", "paper", "254118");
  expect_member("bound --dim 1 --epsilon 0.01 --theorem 2", "paper_kind", "exact");
  expect_member("bound --dim 5 --epsilon 0.01 --norm l1", "paper_kind", "upper-bound");
  expect_member("bound --dim 5 --excess 0.4 --slack 0.1", "paper_kind", "none");
  expect_member("bound --dim 5 --epsilon 0.5 --delta 0.5 --lipschitz 1/12", "paper", "1");
}

Test(cli_bound, an_option_that_leaves_the_setting_takes_theorem_2) {
  expect_member("bound --dim 5 --epsilon 0.01 --delta 0.25 --norm l2 --radius 1", "theorem", "1");
  expect_member("bound --dim 5 --epsilon 0.01 --delta 0.2", "theorem", "2");
  expect_member("bound --dim 5 --epsilon 0.01 --radius 2", "theorem", "2");
}

Test(cli_bound, a_change_of_units_changes_no_count) {
  const json_node root = ermcheck_json("bound --dim 30 --epsilon 0.01 --theorem 2", 0);
  const char *const keys[] = {"paper", "certified", "lower"};
  for (int i = 0; i < COUNT(keys); i++)
    expect_member("bound --dim 30 --excess 400 --bound 1000 --lipschitz 50 --radius 20", keys[i],
                  text_at(root, keys[i]));
  yajl_tree_free(root.value);
}

Test(cli_bound, says_when_a_request_is_trivial) {
  cr_assert(ermcheck("bound --dim 1000 --epsilon 1/20") == 0 && strstr(output, "is trivial"));
  expect_member("bound --dim 1000 --epsilon 1/20", "certified", "1");
  cr_assert(ermcheck("bound --dim 1000 --epsilon 0.0499") == 0 && !strstr(output, "trivial"));
  cr_assert(ermcheck("bound --dim 1000 --samples 3") == 0 && strstr(output, "excess  2 "));
}

Test(cli_bound, the_excess_of_a_count_gives_the_count_back) {
  const json_node root = ermcheck_json("bound --dim 100 --samples 123456", 0);
  char arguments[128];
  snprintf(arguments, sizeof arguments, "bound --dim 100 --excess %s",
           text_at(json_member(root, "excess"), "hi"));
  yajl_tree_free(root.value);
  expect_member(arguments, "certified", "123456");
}

Test(cli_bound, sweeps_into_each_format) {
  cr_assert_eq(ermcheck("bound --dim 1..100 --points 3 --epsilon 0.01 --format csv 2>/dev/null"),
               0);
  cr_assert(strstr(output, "dim,paper,certified,lower,kind\n1,402489,74,19,exact\n10,424883,") ==
            output);
  cr_assert_eq(ermcheck("bound --dim 1 --epsilon 0.01,0.1 --format latex"), 0);
  cr_assert(strstr(output, "0.01 & 402489 &") && strstr(output, "\\end{tabular}"), "%s", output);
  const json_node root = ermcheck_json("bound --dim 3..1 --points 50 --samples 1000", 0);
  cr_assert_eq(json_length(json_member(root, "rows")), 3);
  yajl_tree_free(root.value);
}

Test(cli_bound, a_plot_takes_any_file_name_and_a_failure_keeps_the_old_file) {
  char folder[] = "/tmp/ermcheck-XXXXXX", command[256], file[64];
  cr_assert_not_null(mkdtemp(folder));
  snprintf(file, sizeof file, "%s/a \"b\" `c`.svg", folder);
  snprintf(command, sizeof command, "bound --dim 1..1e4 --epsilon 0.01 --plot '%s'", file);
  cr_assert_eq(ermcheck(command), 0, "%s", output);
  setenv("PATH", folder, 1);
  cr_assert(ermcheck(command) == 2 && strstr(output, "gnuplot-nox"), "%s", output);
  FILE *plot = fopen(file, "r");
  cr_assert_not_null(plot);
  output[fread(output, 1, sizeof output - 1, plot)] = '\0';
  cr_assert(strstr(output, "certified") && strstr(output, "</svg>"));
  cr_assert(fclose(plot) == 0 && unlink(file) == 0 && rmdir(folder) == 0);
}

Test(cli_bound, bad_input_names_the_option_and_what_it_takes) {
  const char *const cases[][2] = {
      {"bound --dim 5 --epsilon 0", "--epsilon takes a number from 1e-300"},
      {"bound --dim 5 --epsilon -0.1", "--epsilon takes"},
      {"bound --dim 5 --epsilon nan", "--epsilon takes"},
      {"bound --dim 5 --epsilon 1/0", "--epsilon takes"},
      {"bound --dim 5 --epsilon 0.01e-99999999999999999999", "--epsilon takes"},
      {"bound --dim 5 --epsilon 1e-30", "at least 1e-18"},
      {"bound --dim 5 --epsilon 0.01 --delta 1", "--delta takes a probability"},
      {"bound --dim 2.5 --epsilon 0.01", "--dim takes a whole number"},
      {"bound --dim 1,000 --epsilon 0.01", "--dim takes"},
      {"bound --dim 5 --dim 6 --epsilon 0.01", "--dim is given twice"},
      {"bound --epsilon 0.01", "needs --dim"},
      {"bound --dim 5", "exactly one of"},
      {"bound --dim 5 --epsilon 0.01 --slack 0", "--epsilon sets the slack"},
      {"bound --dim 5 --excess 0.1 --slack 0.1", "--slack must be below --excess"},
      {"bound --dim 5 --excess 0.1 --slack 0..0.01", "--slack: a range"},
      {"bound --dim 5 --epsilon 0.01 --norm lp:1", "--norm takes"},
      {"bound --dim 5 --epsilon 0.01 --theorem 3", "--theorem takes 1 or 2"},
      {"bound --dim 5 --epsilon 0.01 --theorem 1 --norm l1", "--norm leaves Theorem 1"},
      {"bound --dim 5,6 --epsilon 0.01,0.02", "one option can be swept"},
      {"bound --dim 5 --epsilon 0.01 --format xml", "--format takes"},
      {"bound --dim 5 --epsilon 0.01 --plot x.svg", "--plot needs a sweep"},
      {"bound --dim 5,6 --epsilon 0.01 --plot /no/such/x.svg", "No such file"}};
  expect_refusals(cases, COUNT(cases));
}
