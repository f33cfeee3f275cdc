#include "check_support.h"

#define SHARED "../shared/data/"
#define RENTS "$OLDPWD/examples/rents.csv --features area,rooms,age "

/* Free its value. */
static json_node check_shared(const char *arguments) {
  if (access(SHARED "engel.csv", R_OK) != 0) cr_skip_test("the shared data is absent");
  char command[300];
  snprintf(command, sizeof command, "check $OLDPWD/" SHARED "%s", arguments);
  return ermcheck_json(command, 0);
}

static void expect_claims_hold(json_node root) {
  const char *const claims[] = {"claim-4", "claim-5", "claim-8", "claim-9", "subgradient-sum"};
  for (int k = 0; k < COUNT(claims); k++) cr_expect_str_eq(verdict_of(root, claims[k]), "holds");
}

/* The figures are those of the data's SOURCES.md. */
Test(check_data, engel_has_its_known_fits_and_decides_the_claims) {
  const struct {
    const char *arguments;
    double intercept, slope, sum;
  } fits[] = {{"engel.csv --target foodexp --loss pinball:0.5 --radius 1000", 81.482247, 0.56018055,
               8779.96632},
              {"engel.csv --target FoodExp --loss pinball:3/4 --radius 1e9", 62.396586, 0.64401414,
               6529.25028}};
  for (int i = 0; i < COUNT(fits); i++) {
    const json_node root = check_shared(fits[i].arguments);
    expect_minimum(root, fits[i].sum / 235, 1e-9);
    cr_expect_float_eq(strtod(item_text(root, "approximate_minimizer", 0), NULL), fits[i].slope,
                       1e-8);
    cr_expect_float_eq(strtod(item_text(root, "approximate_minimizer", 1), NULL), fits[i].intercept,
                       1e-6);
    expect_claims_hold(root);
    yajl_tree_free(root.value);
  }
}

Test(check_data, engel_decides_the_claims_in_the_usual_ball_too) {
  const json_node root = check_shared("engel.csv --target foodexp --loss pinball:0.5");
  expect_claims_hold(root);
  yajl_tree_free(root.value);
}

Test(check_data, a_round_ball_that_binds_decides_the_claims) {
  const double radii[] = {1, 8, 13, 40, 90};
  for (int i = 0; i < COUNT(radii); i++) {
    char command[300];
    snprintf(command, sizeof command, "check " RENTS "--target rent --loss absolute --radius %g",
             radii[i]);
    const json_node root = ermcheck_json(command, 0);
    cr_assert_not_null(json_member(root, "irrational_minimizer").value, "%g", radii[i]);
    double squares = 0;
    for (int k = 0; k < 4; k++)
      squares += pow(strtod(item_text(root, "approximate_minimizer", k), NULL), 2);
    cr_expect_float_eq(sqrt(squares), radii[i], 1e-12);
    expect_claims_hold(root);
    yajl_tree_free(root.value);
  }
}

Test(check_data, the_exact_fits_are_the_known_fractions) {
  json_node root = check_shared("stackloss.csv --target stackloss --loss absolute --radius 100");
  const char *const weights[] = {"287/345", "66/115", "-7/115", "-13693/345"};
  for (int i = 0; i < COUNT(weights); i++)
    cr_expect_str_eq(item_text(root, "minimizer", i), weights[i]);
  expect_minimum(root, 2074.0 / 1035, 1e-16);
  yajl_tree_free(root.value);
  root = check_shared("penguins.csv claim-9 --target body_mass_g --features flipper_length_mm "
                      "--loss absolute --radius 1e4 --drop-missing");
  cr_expect_str_eq(item_text(root, "minimizer", 1), "-245475/41");
  cr_expect_str_eq(text_at(root, "dropped"), "2");
  yajl_tree_free(root.value);
}

Test(check_data, a_large_file_has_its_minimum_in_a_ball_of_any_size) {
  const char *const radii[] = {"10", "1e12"};
  for (int i = 0; i < COUNT(radii); i++) {
    char arguments[120];
    snprintf(arguments, sizeof arguments,
             "randhie.csv --target mdvis --features lncoins,disea --loss absolute --radius %s",
             radii[i]);
    const json_node root = check_shared(arguments);
    expect_minimum(root, 2.39729836, 3e-9);
    cr_expect_not_null(strstr(text_at(entry_of(root, "claim-4"), "reason"), "limit of 4096"));
    yajl_tree_free(root.value);
  }
}

/* The values are SciPy's, from tests/bench/check.py --references. */
Test(check_data, binding_balls_agree_with_an_independent_solver) {
  const struct {
    const char *arguments;
    double minimum;
  } cases[] = {
      {"--target rent --loss absolute --norm l1 --radius 50", 67.1041242363},
      {"--target rent --loss pinball:0.9 --norm linf --radius 20", 21.6059774436},
      {"--target let_in_a_week --loss hinge --norm l1 --radius 0.3", 0.689693539668},
      {"--target rent --loss absolute --radius 8", 282.904230145},
      {"--target rent --loss huber:50 --norm lp:3 --radius 40", 2197.30613098},
      {"--target let_in_a_week --loss logistic --norm lp:1.5 --radius 0.1", 0.588277754994},
  };
  for (int i = 0; i < COUNT(cases); i++) {
    char command[300];
    snprintf(command, sizeof command, "check " RENTS "%s", cases[i].arguments);
    const json_node root = ermcheck_json(command, 0);
    expect_minimum(root, cases[i].minimum, 1e-9);
    yajl_tree_free(root.value);
  }
}

Test(check_data, the_limits_and_sizes_are_in_the_units_of_the_data) {
  cr_assert_eq(
      check_text(
          "y,a\n10,3\n-2,-4\n", ".csv",
          "--target y --loss pinball:3/4 --norm linf --radius 2 --epsilon 0.01 --json 2>/dev/null"),
      0);
  const json_node own = parsed_output(), sizes = json_member(own, "sizes");
  cr_assert(end_of(own, "lipschitz", "hi") == 0.75 * 5 && end_of(own, "bound", "hi") == 0.75 * 18);
  const json_node root = ermcheck_json(
      "bound --dim 2 --norm linf --radius 2 --lipschitz 3.75 --bound 13.5 --epsilon 0.01", 0);
  const char *const counts[] = {"paper", "certified", "lower"};
  for (int i = 0; i < COUNT(counts); i++)
    cr_expect_str_eq(text_at(sizes, counts[i]), text_at(root, counts[i]));
  yajl_tree_free(own.value);
  yajl_tree_free(root.value);
}

/* The one loss is |10 - w| on [-2, 2], with no noise: each side of Claim 8 is plain. */
Test(check_data, a_slack_is_in_the_units_of_the_data) {
  cr_assert_eq(check_text("y,a\n10,1\n", ".csv",
                          "claim-8 --target y --loss absolute --radius 2 --no-intercept --epsilon "
                          "3 --json 2>/dev/null"),
               0);
  const json_node root = parsed_output();
  expect_minimum(root, 8, 0);
  cr_expect_float_eq(end_of(entry_of(root, "claim-8"), "slack", "lo"), 24, 1e-12);
  yajl_tree_free(root.value);
}

Test(check_data, another_norm_leaves_the_setting_of_claim_4) {
  cr_assert_eq(ermcheck("check " RENTS "claim-4 --target rent --loss absolute --norm l1"), 0);
  cr_assert_not_null(strstr(output, "premise-false  it is about the l2 norm"), "%s", output);
  cr_assert_not_null(strstr(output, "a larger --radius"), "%s", output);
}

Test(check_data, a_name_in_another_encoding_leaves_the_json_valid) {
  cr_assert_eq(
      check_text("y,caf\xE9\n1,2\n3,5\n", ".csv", "--target y --loss absolute --json 2>/dev/null"),
      0);
  const json_node root = parsed_output();
  cr_assert_str_eq(item_text(root, "coordinates", 0), "caf?");
  yajl_tree_free(root.value);
}

Test(check_data, bad_options_are_named) {
  const char *const cases[][2] = {
      {"check", "check needs a problem file"},
      {"check nowhere.json", "nowhere.json: No such file"},
      {"check " RENTS, "needs --target"},
      {"check " RENTS "--target rent --loss square", "--loss takes"},
      {"check " RENTS "--target rent --loss pinball:2", "a level from 0 to 1"},
      {"check " RENTS "--target rent --loss huber:0", "a threshold"},
      {"check " RENTS "--target rent --loss hinge", "line 2, column 5 (rent): "},
      {"check " RENTS "--target district --loss hinge", "is not a label"},
      {"check " RENTS "--target rent --loss absolute --norm l0", "--norm takes"},
      {"check " RENTS "--target rent --loss absolute --radius 0", "--radius takes"},
      {"check " RENTS "--target area --loss absolute", "is the target"}};
  expect_refusals(cases, COUNT(cases));
}
