#include "tool.h"

Test(cli, audit_json_lists_every_statement) {
  cr_assert_eq(ermcheck("audit --json"), 0);
  json_error error;
  const json_node root = json_parse(output, &error), list = json_member(root, "statements");
  cr_assert_eq(json_length(list), STATEMENT_COUNT, "%s", error.message);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const json_node entry = json_item(list, (int)id);
    cr_assert_str_eq(text_at(entry, "id"), statements[id].id);
    const char *status = id == COROLLARY_10 ? "refuted" : "proved";
    cr_assert_str_eq(text_at(entry, "status"), verified() ? status : "unverified");
  }
  const json_node chernoff = json_item(json_member(json_item(list, CLAIM_6), "constants"), 0);
  cr_assert_str_eq(text_at(chernoff, "name"), "constant");
  cr_assert_str_eq(text_at(json_member(chernoff, "printed"), "hi"), "40");
  cr_assert_eq(strncmp(text_at(json_member(chernoff, "best"), "lo"), "26.0711308261", 13), 0);
  const json_node base = json_item(json_member(json_item(list, LEMMA_1), "constants"), 0);
  cr_assert_str_eq(text_at(json_member(base, "best"), "lo"), "1");
  cr_assert_null(json_member(base, "witness").value);
  yajl_tree_free(root.value);
}

Test(cli, audit_of_one_statement_prints_its_witness) {
  cr_assert_eq(ermcheck("audit claim-8"), 0);
  cr_assert(strstr(output, "attained") && strstr(output, "\"epsilon\": \"1/6\""), "%s", output);
  cr_assert_null(strstr(output, "claim-4"));
}

Test(cli, audit_of_one_statement_prints_its_errata) {
  cr_assert_eq(ermcheck("audit corollary-10"), 0);
  cr_assert(strstr(output, "Erratum: Corollary 10 needs 8") && strstr(output, "\"1/20\""));
  cr_assert_null(strstr(output, "small L"));
  cr_assert(ermcheck("audit claim-5") == 0 && !strstr(output, "Erratum"));
}

Test(cli, audit_of_a_theorem_prints_its_text_and_what_its_proof_applies) {
  if (!verified()) cr_skip_test("needs the record of `make verify`");
  cr_assert_eq(ermcheck("audit theorem-1"), 0);
  const char *const present[] = {
      "lemma Theorem1_Printed", "\\log(log_term / eps)", "claim-4", "claim-6", "equation-2",
      "subgradient-sum"};
  for (int i = 0; i < COUNT(present); i++) cr_expect(strstr(output, present[i]), "%s", present[i]);
  cr_assert(!strstr(output, "corollary-10") && !strstr(output, "claim-7"));
  cr_assert_eq(ermcheck("audit theorem-2 --json"), 0);
  cr_assert(strstr(output, "\"corollary-10-repaired\"") && !strstr(output, "\"corollary-10\""));
}

Test(cli, both_theorems_can_be_read_in_under_150_lines_and_name_no_subgradient) {
  cr_assert_eq(ermcheck("audit --definitions theorem-1 theorem-2"), verified() ? 0 : 3);
  if (!verified()) return;
  int lines = 0;
  for (const char *at = output; *at; at++) lines += *at == '\n';
  cr_assert_lt(lines, 150);
  cr_assert(strstr(output, "predicate IsNorm") && strstr(output, "lemma RadInverse_Least"));
  cr_assert_null(strstr(output, "Subgradient"));
}

Test(cli, audit_as_latex_has_a_row_for_each_constant) {
  cr_assert_eq(ermcheck("audit --latex claim-6 corollary-10 bernstein claim-4 subgradient-sum"), 0);
  const char *const present[] = {verified() ? "corollary-10 & \\textbf{refuted} &"
                                            : "claim-6 & \\textbf{unverified} &",
                                 " & constant & $40$ & $26.0711\\ldots$ & refutes 26 \\\\\n",
                                 "\n & & erm\\_slack & $5$ & $5$ & none \\\\\n",
                                 "$\\frac{2}{3}$",
                                 "$7$ & attains it",
                                 " & & & & \\\\\n\\hline"};
  for (int i = 0; i < COUNT(present); i++) cr_expect(strstr(output, present[i]), "%s", present[i]);
  cr_assert_null(strstr(output, "theorem-1"));
}

Test(cli, bad_usage_exits_2_and_says_why) {
  const char *const cases[][2] = {{"", "Usage"},
                                  {"frobnicate", "no command \"frobnicate\""},
                                  {"audit claim-3", "no statement \"claim-3\""},
                                  {"audit --jsno", "--jsno"},
                                  {"audit --latex --json", "--latex does not go with"},
                                  {"audit lemma-1 >/dev/full", "cannot write"}};
  expect_refusals(cases, COUNT(cases));
}

Test(cli, help_has_an_example) {
  cr_assert(ermcheck("--help") == 0 && strstr(output, "Example"));
  cr_assert(ermcheck("audit --help") == 0 && strstr(output, "Example"));
  cr_assert(ermcheck("bound --help") == 0 && strstr(output, "Example"));
  cr_assert(ermcheck("tail --help") == 0 && strstr(output, "Example"));
}
