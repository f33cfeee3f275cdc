#include "tool.h"

Test(cli_set, a_proof_that_goes_through_breaks_nothing) {
  const json_node root = ermcheck_json("audit theorem-1 --set theorem-1.constant=20", 0);
  cr_assert_eq(json_member(root, "broken").value->u.array.len, 0);
  const json_node entry = json_item(json_member(root, "statements"), 0);
  cr_assert_str_eq(text_at(entry, "as_set"), "proved");
  cr_assert_str_eq(text_at(json_member(entry, "numbers"), "constant"), "20");
  yajl_tree_free(root.value);
}

Test(cli_set, a_broken_step_has_its_factor_and_the_nearest_value) {
  const json_node root = ermcheck_json("audit theorem-2 --set theorem-2.rad_term=1/2", 1);
  const json_node broken = json_member(root, "broken"), step = json_item(broken, 0);
  cr_assert_eq(json_length(broken), 1);
  cr_assert_str_eq(text_at(step, "step"), "rad-inverse");
  cr_assert_str_eq(text_at(step, "kind"), "proof-breaks");
  cr_assert_eq(end_of(step, "factor", "hi"), 0.5);
  cr_assert_eq(end_of(json_member(step, "nearest"), "rad_term", "lo"), 1);
  cr_assert_null(json_member(step, "witness").value);
  yajl_tree_free(root.value);
}

Test(cli_set, a_false_statement_is_broken_and_has_its_witness) {
  const json_node root = ermcheck_json("audit claim-9 --set claim-4.constant=6.999", 1);
  const json_node broken = json_member(root, "broken"), step = json_item(broken, 0);
  cr_assert(json_length(broken) == 1 && strcmp(text_at(step, "kind"), "false") == 0);
  cr_assert_str_eq(text_at(json_member(step, "witness"), "name"), "linear-gap");
  yajl_tree_free(root.value);
  cr_assert_eq(ermcheck("audit --set theorem-1.constant=1"), 1);
  cr_assert(strstr(output, "IS FALSE") && strstr(output, "lower-bound-coin fails at n ="));
}

Test(cli_set, a_theorem_shows_what_each_step_gives_away) {
  cr_assert_eq(ermcheck("audit theorem-1"), 0);
  cr_assert(strstr(output, "chernoff         1.53426") && !strstr(output, "BREAKS"), "%s", output);
}

Test(cli_set, bad_input_names_the_option_and_what_it_takes) {
  const char *const cases[][2] = {
      {"audit --set claim-4", "--set takes ID.NAME=VALUE"},
      {"audit --set claim-4=1.5", "--set takes ID.NAME=VALUE"},
      {"audit --set claim-3.constant=1", "--set: there is no statement \"claim-3\""},
      {"audit --set claim-4.konstant=1", "erm_slack"},
      {"audit --set theorem-1.odds=1", "no constant \"odds\""},
      {"audit --set subgradient-sum.constant=1", "It has none"},
      {"audit --set claim-4.constant=nan", "--set takes a value"},
      {"audit --set theorem-1.rate=0", "from 1e-30"},
      {"audit --set claim-4.constant=7 --set claim-4.constant=8", "given twice"}};
  expect_refusals(cases, COUNT(cases));
}

Test(cli_set, a_bare_name_needs_one_statement_and_a_hunt_takes_only_its_own) {
  cr_assert_eq(ermcheck("audit claim-4 --set constant=6"), 1);
  cr_assert_not_null(strstr(output, "claim-4 with constant = 6"), "%s", output);
  const char *const cases[][2] = {
      {"audit claim-4 claim-5 --set constant=6", "takes ID.NAME=VALUE"},
      {"hunt claim-4 --set claim-5.constant=6", "this hunt is of claim-4, not claim-5"},
      {"audit claim-4 $(yes -- --set=constant=6 | head -257)", "is given over 256 times"}};
  expect_refusals(cases, COUNT(cases));
}
