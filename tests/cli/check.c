#include "check_support.h"

#define COIN                                                                                       \
  "\"format\": 1, \"norm\": \"l2\", \"losses\": ["                                                 \
  "{\"probability\": \"3/4\", \"max_affine\": [{\"slope\": [1], \"offset\": 0}]},"                 \
  "{\"probability\": \"1/4\", \"max_affine\": [{\"slope\": [-1], \"offset\": 0}]}]"

#define VEE                                                                                        \
  "\"format\": 1, \"norm\": \"l2\", \"losses\": ["                                                 \
  "{\"probability\": \"2/3\", \"max_affine\": [{\"slope\": [1], \"offset\": \"-1/7\"}, "           \
  "{\"slope\": [-1], \"offset\": \"1/7\"}]},"                                                      \
  "{\"probability\": \"1/3\", \"max_affine\": [{\"slope\": [1], \"offset\": 0}]}]"

Test(cli_check, the_coin_with_nothing_given_refutes_corollary_10) {
  const json_node root = ermcheck_json("check $OLDPWD/examples/biased-coin.json", 1);
  cr_assert_str_eq(verdict_of(root, "corollary-10"), "violated");
  cr_assert_str_eq(verdict_of(root, "corollary-10-repaired"), "holds");
  cr_assert_str_eq(verdict_of(root, "claim-4"), "holds");
  cr_assert_str_eq(verdict_of(root, "theorem-1"), "premise-false");
  cr_assert(end_of(root, "minimum", "lo") == -0.5 && end_of(root, "minimum", "hi") == -0.5);
  cr_assert(end_of(root, "lipschitz", "hi") == 1 && end_of(root, "bound", "hi") == 1);
  yajl_tree_free(root.value);
}

Test(cli_check, a_stored_witness_is_tight_and_is_violated_just_past_it) {
  const json_node root = ermcheck_json("check $OLDPWD/witnesses/linear-gap.json claim-4", 0);
  cr_assert_eq(json_length(json_member(root, "statements")), 1);
  cr_assert_eq(end_of(entry_of(root, "claim-4"), "slack", "hi"), 0);
  yajl_tree_free(root.value);
  cr_assert_eq(ermcheck("check $OLDPWD/witnesses/linear-gap.json --set claim-4.constant=6.999"), 1);
  cr_assert_eq(
      ermcheck("check $OLDPWD/witnesses/rare-spike.json claim-6 --set claim-6.constant=26"), 1);
}

Test(cli_check, the_constants_of_a_file_apply_are_shown_and_yield_to_set) {
  const char *file =
      "{" COIN ", \"samples\": 2, \"delta\": 0.05, \"set\": {\"corollary-10.constant\": \"17/2\"}}";
  cr_assert_eq(check_text(file, ".json", ""), 0, "%s", output);
  cr_assert_not_null(strstr(output, "with constant = 8.5"), "%s", output);
  cr_assert_eq(check_text(file, ".json", "--set corollary-10.constant=2"), 1);
}

/* Each case is a file, arguments, and a part of what must be printed. */
static void expect_outputs(const char *const (*cases)[3], int count, int status) {
  for (int i = 0; i < count; i++) {
    cr_expect_eq(check_text(cases[i][0], ".json", cases[i][1]), status, "%s: %s", cases[i][0],
                 output);
    cr_expect_not_null(strstr(output, cases[i][2]), "%s: %s", cases[i][2], output);
  }
}

Test(cli_check, every_kind_of_file_can_be_violated) {
  const char *const cases[][3] = {
      {"{\"format\": 1, \"variable\": [{\"probability\": 0.5, \"value\": -1}, {\"probability\": "
       "0.5, \"value\": 1}], \"low\": -1, \"high\": 1, \"level\": 2, \"samples\": 2}",
       "--set bernstein.constant=0.1", "bernstein               violated"},
      {"{\"format\": 1, \"probabilities\": [0.5, 0.5], \"table\": [0, 1, 1, 2], \"samples\": 2, "
       "\"swing\": 1, \"delta\": 0.4}",
       "--set mcdiarmid.constant=0.1", "mcdiarmid               violated"},
      {"{\"format\": 1, \"norm\": \"l2\", \"dim\": 1, \"radius\": 0.4, \"packing\": [[-1], [0], "
       "[1]]}",
       "--set lemma-1.numerator=0.1", "lemma-1                 violated"},
      {"{\"format\": 1, \"norm\": \"linf\", \"dim\": 2, \"radius\": \"1/5\"}",
       "--set lemma-1.numerator=0.1", "lemma-1                 violated"},
      {"{\"format\": 1, \"norm\": \"l2\", \"dim\": 2, \"samples\": 1.5, \"epsilon\": 0.1}",
       "--set theorem-1-union.net_term=0 --set theorem-1-union.noise_term=0",
       "theorem-1-union         violated"}};
  expect_outputs(cases, COUNT(cases), 1);
}

Test(cli_check, what_is_left_out_is_found) {
  const char *const cases[][3] = {
      {"{" VEE "}", "claim-4", "minimiser  (1/7), confirmed exactly"},
      {"{" VEE ", \"minimizer\": [\"1/7\"]}", "claim-8", "claim-8                 holds"},
      {"{" VEE ", \"minimizer\": [\"1/7\"], \"subgradients\": [[-0.5], [1]]}", "claim-9", "holds"},
      {"{" COIN "}", "theorem-1 --epsilon 0.02 --samples 200000", "theorem-1               holds"},
      {"\xEF\xBB\xBF{\"format\": 1, \"norm\": \"l1\", \"dim\": 2, \"radius\": 0.3}", "lemma-1",
       "holds"},
      {"{\"format\": 1, \"norm\": \"l2\", \"losses\": [{\"probability\": 1, \"max_affine\": "
       "[{\"slope\": [3, 4], \"offset\": 0}]}]}",
       "claim-8", "(-0.6, -0.8), confirmed exactly"},
      {"{\"format\": 1, \"norm\": \"l2\", \"losses\": [{\"probability\": 0.5, \"distance\": "
       "{\"scale\": 1, \"center\": [0.1, 0.2], \"offset\": 0}},"
       "{\"probability\": 0.5, \"quadratic\": {\"slope\": [1, 1], \"shift\": 0, \"threshold\": 1, "
       "\"offset\": 0}}]}",
       "claim-8", "(0.1, 0.2), confirmed exactly"}};
  expect_outputs(cases, COUNT(cases), 0);
}

Test(cli_check, a_hypothesis_that_fails_is_named) {
  const char *const cases[][3] = {
      {"{" COIN ", \"lipschitz\": 0.5}", "claim-8",
       "premise-false  the losses are not shown to be L-Lipschitz for L = 0.5; they are for 1"},
      {"{" COIN ", \"bound\": 0.5}", "claim-8",
       "premise-false  the losses are not shown to be bounded by c = 0.5"},
      {"{" COIN ", \"bound\": 0.5}", "", "In the file, the losses are not shown to be bounded"},
      {"{" COIN ", \"bound\": 2}", "claim-4", "premise-false  it needs c <= 1, and c = 2"},
      {"{" COIN ", \"point\": [2]}", "claim-7",
       "premise-false  it needs the point in the unit ball"},
      {"{" COIN ", \"sample\": [1], \"epsilon\": 0.1}", "claim-4",
       "premise-false  it needs |G^ - G| <= 1 eps"},
      {"{" COIN ", \"sample\": [1], \"epsilon\": 0.1}", "claim-8",
       "premise-false  it needs Rep(S) <= 2 eps"}};
  expect_outputs(cases, COUNT(cases), 0);
}

Test(cli_check, a_limit_is_named_and_changes_the_status_only_if_asked_for) {
  cr_assert_eq(check_text("{" COIN ", \"samples\": 100}", ".json", ""), 0);
  cr_assert_not_null(strstr(output, "undecided      past the limit of an enumeration"), "%s",
                     output);
  const char *const cases[][3] = {
      {"{" COIN ", \"samples\": 100}", "corollary-10", "past the limit of an enumeration"},
      {"{\"format\": 1, \"norm\": \"l2\", \"dim\": 9, \"radius\": 0.3}", "lemma-1",
       "past the limit of a net"},
      {"{\"format\": 1, \"norm\": \"l2\", \"dim\": 2, \"samples\": 1e10}", "rad-monotone",
       "past the limit of a count"}};
  expect_outputs(cases, COUNT(cases), 3);
}

#define LINEAR(norm, slope)                                                                        \
  "{\"format\": 1, \"norm\": \"" norm                                                              \
  "\", \"losses\": [{\"probability\": 1, \"max_affine\": [{\"slope\": " slope                      \
  ", \"offset\": 0}]}]"

Test(cli_check, an_unknown_minimiser_is_not_passed_off_as_exact) {
  cr_assert_eq(check_text(LINEAR("lp:3", "[1, 1]") "}", ".json", "claim-8 --json 2>/dev/null"), 3);
  const json_node root = parsed_output();
  cr_assert_null(json_member(root, "minimizer").value);
  cr_assert_null(json_member(root, "irrational_minimizer").value);
  cr_assert_str_eq(verdict_of(root, "claim-8"), "undecided");
  expect_minimum(root, -cbrt(4), 1e-15);
  yajl_tree_free(root.value);
}

/* x* = -(1, 1) / sqrt(2). At x = 0 the excess is sqrt(2), and a linear loss has no divergence. */
Test(cli_check, a_minimiser_with_a_square_root_decides_the_statements) {
  const char *const problem = LINEAR("l2", "[1, 1]") ", \"point\": [0, 0], \"epsilon\": 1}";
  cr_assert_eq(check_text(problem, ".json", "claim-9 --json 2>/dev/null"), 0);
  const json_node root = parsed_output(), exact = json_member(root, "irrational_minimizer");
  cr_assert_null(json_member(root, "minimizer").value);
  cr_assert_str_eq(text_at(exact, "radicand"), "0.5");
  for (int i = 0; i < 2; i++) {
    cr_assert_str_eq(item_text(exact, "rational", i), "0");
    cr_assert_str_eq(item_text(exact, "factor", i), "-1");
  }
  cr_assert_float_eq(end_of(entry_of(root, "claim-9"), "slack", "lo"), 7 - M_SQRT2, 1e-14);
  yajl_tree_free(root.value);
  cr_assert_eq(check_text(problem, ".json", "claim-9 --set constant=1.414213562373095049"), 0);
  cr_assert_eq(check_text(problem, ".json", "claim-9 --set constant=1.414213562373095048"), 1);
}

Test(cli_check, a_rounded_irrational_minimiser_is_refused) {
  const char *const problem =
      LINEAR("l2", "[1, 1]") ", \"minimizer\": [-0.70710678118654752440, -0.70710678118654752440]}";
  cr_assert_eq(check_text(problem, ".json", ""), 2);
  cr_assert_not_null(strstr(output, "minimizer: it is not one"), "%s", output);
}

Test(cli_check, what_is_given_is_never_believed) {
  const char *const cases[][3] = {
      {"{" COIN ", \"minimizer\": [\"-0.999999999999999999999\"]}", "", "minimizer: it is not one"},
      {"{" COIN ", \"minimizer\": [-2]}", "", "minimizer: it is not one"},
      {"{" VEE ", \"minimizer\": [0.142857]}", "", "minimizer: it is not one"},
      {"{" VEE ", \"minimizer\": [\"1/7\"], \"subgradients\": [[1], [1]]}", "", "subgradients: "},
      {"{" VEE ", \"minimizer\": [\"1/7\"], \"subgradients\": [[0], [0]]}", "", "subgradients: "},
      {"{\"format\": 1, \"variable\": [{\"probability\": 0.33, \"value\": 1}]}", "",
       "sum to 33/100"},
      {"{\"format\": 1, \"variable\": [{\"probability\": -1, \"value\": 1}]}", "",
       "variable[0].probability: it is negative"},
      {"{" COIN ", \"set\": {\"claim-4.konstant\": 1}}", "", "set: \"claim-4.konstant\" is not"},
      {"{" COIN ",\n \"delta\": 5%}", "", "line 2, column 12"},
      {"{" COIN "}", "lemma-1", "lemma-1 is about a cover"},
      {"{" COIN "}", "claim-3", "there is no statement"},
      {"{" COIN "}", "--radius 2", "--radius is for a CSV file"},
      {"{" COIN "}", "--samples 0", "--samples takes"}};
  expect_outputs(cases, COUNT(cases), 2);
}
