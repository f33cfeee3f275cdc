#include "tool.h"
#include <math.h>
#include <unistd.h>

static double number_at(json_node node, const char *key) {
  return strtod(text_at(node, key), NULL);
}
static int rows_of(json_node root) { return json_length(json_member(root, "rows")); }
static json_node row_of(json_node root, int row) {
  return json_item(json_member(root, "rows"), row);
}

Test(cli_simulate, each_family_fails_at_first_and_succeeds_by_ten_thousand) {
  static const char *const families[] = {"coin", "feldman", "linear"};
  for (int i = 0; i < COUNT(families); i++) {
    char arguments[80];
    snprintf(arguments, sizeof arguments, "simulate %s --samples 1e4,10,10 --trials 2000",
             families[i]);
    const json_node root = ermcheck_json(arguments, 0);
    cr_assert_eq(rows_of(root), 2);
    cr_expect_str_eq(text_at(row_of(root, 0), "samples"), "10");
    cr_expect(end_of(row_of(root, 0), "failure", "lo") > 0.5, "%s", output);
    cr_expect(end_of(row_of(root, 1), "failure", "hi") < 0.01, "%s", output);
    cr_expect_str_eq(text_at(root, "measured"), "10000");
    cr_expect_str_eq(text_at(root, "worst_erm"), "exact");
    yajl_tree_free(root.value);
  }
}

Test(cli_simulate, most_intervals_hold_the_exact_probability) {
  const json_node root =
      ermcheck_json("simulate coin --samples 1..2000 --points 300 --trials 999", 0);
  int covered = 0;
  for (int i = 0; i < rows_of(root); i++)
    covered += end_of(row_of(root, i), "failure", "lo") <= end_of(row_of(root, i), "exact", "lo") &&
               end_of(row_of(root, i), "exact", "hi") <= end_of(row_of(root, i), "failure", "hi");
  cr_expect(covered > 0.9 * rows_of(root) && covered < rows_of(root), "%d", covered);
  yajl_tree_free(root.value);
}

Test(cli_simulate, shows_the_counts_of_bound) {
  static const char *const pairs[][2] = {
      {"simulate feldman --dim 50 --epsilon 0.001", "bound --dim 50 --epsilon 0.001"},
      {"simulate feldman --dim 50 --epsilon 0.01", "bound --dim 50 --epsilon 0.01 --lipschitz 5"},
      {"simulate coin --excess 0.3 --slack 0 --delta 0.1",
       "bound --dim 1 --excess 0.3 --slack 0 --delta 0.1"}};
  static const char *const counts[] = {"lower", "certified", "paper"};
  for (int i = 0; i < COUNT(pairs); i++) {
    const json_node ours = ermcheck_json(pairs[i][0], 0), theirs = ermcheck_json(pairs[i][1], 0);
    for (int j = 0; j < COUNT(counts); j++)
      cr_expect_eq(number_at(ours, counts[j]), number_at(theirs, counts[j]));
    cr_expect(number_at(ours, "measured") > 1 &&
              number_at(ours, "measured") < number_at(ours, "certified"));
    yajl_tree_free(ours.value), yajl_tree_free(theirs.value);
  }
}

Test(cli_simulate, a_row_depends_on_the_seed_and_not_on_threads_or_other_rows) {
  static const char *const runs[] = {"100 --threads 1", "7,100 --threads 5", "100 --seed 2"};
  double failures[COUNT(runs)];
  for (int i = 0; i < COUNT(runs); i++) {
    char arguments[80];
    snprintf(arguments, sizeof arguments, "simulate linear --samples %s", runs[i]);
    const json_node root = ermcheck_json(arguments, 0);
    failures[i] = number_at(row_of(root, rows_of(root) - 1), "failures");
    yajl_tree_free(root.value);
  }
  cr_expect(failures[0] == failures[1] && failures[0] != failures[2]);
}

static json_node experiment(const char *options, const char *label) {
  char file[] = "/tmp/ermcheck-XXXXXX", arguments[300];
  close(mkstemp(file));
  snprintf(arguments, sizeof arguments, "simulate --experiment %s --plot %s", options, file);
  const json_node root = ermcheck_json(arguments, 0);
  FILE *plot = fopen(file, "r");
  cr_assert_not_null(plot);
  output[fread(output, 1, sizeof output - 1, plot)] = '\0';
  cr_expect(strstr(output, label) && strstr(output, "</svg>"), "%s", options);
  cr_assert(fclose(plot) == 0 && unlink(file) == 0);
  return root;
}

static void expect_exponents(json_node root, const double *exponents, int count) {
  cr_assert_eq(json_length(json_member(root, "fits")), count);
  for (int i = 0; i < count; i++) {
    const json_node fit = json_item(json_member(root, "fits"), i);
    cr_expect_float_eq(number_at(fit, "exponent"), exponents[i], 0.05, "fit %d", i);
    cr_expect_lt(number_at(fit, "standard_error"), 0.05);
  }
}

Test(cli_simulate, the_law_has_its_exponents) {
  const json_node root = experiment("law --points 4 --trials 20000", "samples needed");
  expect_exponents(root, (double[]){2, 1, 0, 1}, 4);
  yajl_tree_free(root.value);
}

Test(cli_simulate, uniform_convergence_needs_more_than_any_erm) {
  const json_node root = experiment("separation --points 3 --trials 2000", "uniform convergence");
  expect_exponents(root, (double[]){1, 2, 0}, 3);
  cr_expect_gt(number_at(row_of(root, 0), "uniform_fair"), number_at(row_of(root, 0), "certified"));
  yajl_tree_free(root.value);
}

Test(cli_simulate, a_regularised_erm_succeeds_where_the_worst_fails) {
  const json_node root = experiment("regularised --dim 500 --samples 1,200", "regularised ERM");
  cr_assert_eq(rows_of(root), 4);
  cr_expect_str_eq(text_at(row_of(root, 1), "learner"), "regularised");
  cr_expect_gt(end_of(row_of(root, 0), "failure", "lo"), 0.5);
  cr_expect_lt(end_of(row_of(root, 1), "failure", "hi"), 0.01);
  cr_expect_gt(end_of(row_of(root, 3), "failure", "lo"), 0.99);
  yajl_tree_free(root.value);
}

/* On the line Rad is near sqrt(2 / (pi n)), and in l2 it is 1 / sqrt(n) while n <= d. */
Test(cli_simulate, the_inverse_of_rad_grows_in_three_ways) {
  const json_node root = experiment("rademacher --dim 1,1e3,1e6", "dimension");
  const json_node line = row_of(root, 0), middle = row_of(root, 1), last = row_of(root, 2);
  cr_expect(number_at(line, "l1_least") == 64 && number_at(line, "linf_most") == 64);
  cr_expect(number_at(last, "l2_least") == 101 && number_at(last, "l2_most") == 101);
  cr_expect_float_eq(number_at(last, "linf_least") / number_at(middle, "linf_most"), 1000, 1);
  cr_expect_float_eq(number_at(last, "l1_least") / number_at(middle, "l1_least"), 2, 0.1);
  cr_expect_eq(number_at(last, "l1_most"), ceil(200 * log(2e6)));
  yajl_tree_free(root.value);
}

Test(cli_simulate, bad_input_names_the_option_and_what_it_takes) {
  const char *const cases[][2] = {
      {"simulate", "needs a problem"},
      {"simulate coin linear", "one problem"},
      {"simulate coin --dim 3", "--dim does not apply to coin"},
      {"simulate feldman --bias 0.1", "--bias does not apply"},
      {"simulate coin --samples 0", "--samples takes"},
      {"simulate coin --samples 1e13", "past the limit"},
      {"simulate linear --samples 2e10", "past the limit"},
      {"simulate coin --trials 0", "--trials takes"},
      {"simulate coin --bias 1.5", "--bias takes"},
      {"simulate coin --epsilon 0.05", "at most 1.98"},
      {"simulate feldman --epsilon 0.025", "at most 0.99"},
      {"simulate coin --loss hinge", "--loss does not apply"},
      {"simulate /no/such.json", "No such file"},
      {"simulate --experiment bregman", "needs a problem"},
      {"simulate feldman --experiment bregman", "in one dimension"},
      {"simulate coin --experiment bregman --samples 1,2", "one number"},
      {"simulate coin --epsilon 0.01 --slack 0", "--epsilon sets"},
      {"simulate coin --excess 0.1 --slack 0.1", "--slack must be below"},
      {"simulate coin --format csv --json", "not both"},
      {"simulate coin --plot /no/such/x.svg", "No such file"},
      {"simulate --experiment magic", "--experiment takes"},
      {"simulate coin --experiment law", "takes no problem"},
      {"simulate --experiment law --dim 5", "at least 3"},
      {"simulate --experiment separation --dim 5,6", "at most 1"},
      {"simulate --experiment law --epsilon 1e-9..1e-8 --trials 99", "out of reach"},
      {"simulate --experiment rademacher --seed 3", "--seed does not apply"}};
  expect_refusals(cases, COUNT(cases));
}

/* It fails with at most half of the signs +1: 1/4, 7/16, and 1 - 27/64 - 81/256. */
Test(cli_simulate, a_problem_file_gets_a_lower_estimate) {
  static const double exact[] = {0.25, 0.4375, 67.0 / 256};
  const json_node root = ermcheck_json(
      "simulate \"$OLDPWD\"/witnesses/biased-coin.json --excess 0.5 --samples 1,2,4 --trials 1e4",
      0);
  cr_expect_str_eq(text_at(root, "worst_erm"), "lower-estimate");
  cr_expect_str_eq(text_at(root, "delta"), "0.05");
  for (int i = 0; i < COUNT(exact); i++)
    cr_expect_float_eq(number_at(row_of(root, i), "failures") / 1e4, exact[i], 0.02);
  yajl_tree_free(root.value);
}

Test(cli_simulate, a_csv_file_gives_the_same_rows_on_any_threads) {
  char file[] = "/tmp/ermcheck-XXXXXX", arguments[200];
  FILE *out = fdopen(mkstemp(file), "w");
  fputs("y,a,b\n", out);
  for (int i = 0; i < 60; i++) fprintf(out, "%d,%d,%d\n", i % 7 + i * i % 11, i % 7, i % 4);
  fclose(out);
  double failures[2];
  for (int i = 0; i < 2; i++) {
    snprintf(arguments, sizeof arguments,
             "simulate %s --target y --loss huber:2 --radius 20 --samples 2,40,1e5 --trials 200 "
             "--threads %d",
             file, 1 + 2 * i);
    const json_node root = ermcheck_json(arguments, 0);
    cr_expect_gt(end_of(row_of(root, 0), "failure", "lo"), 0.9);
    cr_expect_eq(number_at(row_of(root, 2), "failures"), 0);
    failures[i] = number_at(row_of(root, 1), "failures");
    yajl_tree_free(root.value);
  }
  cr_expect(failures[0] == failures[1] && failures[0] > 10 && failures[0] < 190, "%g", failures[0]);
  unlink(file);
}

/* At x = 0.4 the three losses are 0.5, 0.02 and 0.02, and at 0 their slopes are 0.6, 0 and -0.6. */
Test(cli_simulate, the_picture_has_the_tangents_and_the_gaps) {
  const json_node root = experiment("bregman \"$OLDPWD\"/examples/three-targets.json", "tangent");
  static const char *const columns[] = {"x",           "risk",           "tangent",   "gap",
                                        "sample_risk", "sample_tangent", "sample_gap"};
  static const double expected[] = {0.4, 0.14, 0.09, 0.05, 0.02, -0.024, 0.044};
  for (int i = 0; i < COUNT(columns); i++)
    cr_expect_float_eq(number_at(row_of(root, 7), columns[i]), expected[i], 1e-6, "%s", columns[i]);
  yajl_tree_free(root.value);
}

Test(cli_simulate, check_takes_each_family_as_a_problem) {
  static const char *const commands[] = {"check coin", "check feldman", "check linear"};
  static const double minima[] = {-0.0404, 0, -0.08};
  for (int i = 0; i < COUNT(commands); i++) {
    const json_node root = ermcheck_json(commands[i], 0);
    cr_expect_float_eq(end_of(root, "minimum", "lo"), minima[i], 1e-12);
    yajl_tree_free(root.value);
  }
}
