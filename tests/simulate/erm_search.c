#include "../../src/simulate/erm_search.h"
#include "../../src/io/problem_file.h"
#include "../../src/simulate/as_problem.h"
#include "../../src/simulate/linear.h"
#include "../../src/solve/solver.h"
#include "support.h"
#include <math.h>

enum { MOST_OUTCOMES = 16, SWITCHES = 4, ROUNDS = 300 };

static population *population_of_builtin(builtin_kind kind) {
  static char text[1 << 14];
  FILE *in = builtin_file(kind);
  text[fread(text, 1, sizeof text - 1, in)] = '\0';
  fclose(in);
  json_error error;
  problem_file file;
  cr_assert(problem_file_read(&file, text, &error), "%s", error.message);
  population *p = population_of_problem(file.instance);
  problem_file_clear(&file);
  return p;
}

/* An outcome is a set of hinges or of plus signs. */
static bool fails_by_rule(const builtin *f, const double *shares, int outcomes, int n) {
  int64_t least = n, along = 0, squares = 0;
  for (int i = 0; 1 << i < outcomes; i++) {
    int64_t count = 0;
    for (int z = 0; z < outcomes; z++) count += (z >> i & 1) * llround(shares[z] * n);
    least = count < least ? count : least;
    along += 2 * count - n, squares += (2 * count - n) * (2 * count - n);
  }
  if (f->kind != BUILTIN_LINEAR) return least <= low_count_of(f, WORST_ERM, n).most;
  linear_rule rule;
  linear_rule_init(&rule, f, n);
  const bool fails = linear_fails(&rule, (sign_sums){along, SWITCHES * squares - along * along});
  linear_rule_clear(&rule);
  return fails;
}

static void compare_with_rule(builtin_kind kind, long dim, const char *slack, int most_samples) {
  builtin f;
  pose(&f, kind, dim, slack, "0.08", NULL);
  population *p = population_of_builtin(kind);
  double minimizer[SWITCHES], shares[MOST_OUTCOMES];
  solve(p, p->weights, 1e-11, minimizer, NULL);
  erm_search s;
  erm_search_init(&s, p, minimizer, &f.goal, &(trial_plan){1, test_seed(), 1, NULL});
  int failing = 0, found = 0;
  for (int round = 0; round < ROUNDS; round++) {
    rng r = rng_stream(test_seed(), (uint64_t)round + 1);
    const int n = random_between(&r, 1, most_samples);
    draw_sample(&s.sampler, &r, n, shares);
    const bool fails = fails_by_rule(&f, shares, p->outcomes, n),
               finds = erm_search_finds(&s, shares);
    EXPECT_SEEDED(fails || !finds, "round %d: a failure that is none", round);
    failing += fails, found += finds;
  }
  EXPECT_SEEDED(failing > 20 && failing < ROUNDS - 20 && found >= failing - (dim > 2 ? 3 : 0),
                "%d of %d found", found, failing);
  erm_search_clear(&s);
  population_free(p);
  builtin_clear(&f);
}

Test(simulate_search, finds_each_failure_of_the_coin) {
  compare_with_rule(BUILTIN_COIN, 1, "0.002", 300);
  compare_with_rule(BUILTIN_COIN, 1, "0", 10);
}

Test(simulate_search, finds_each_hinge_that_hides) {
  compare_with_rule(BUILTIN_FELDMAN, 2, "0.002", 3);
  compare_with_rule(BUILTIN_FELDMAN, 2, "0.05", 20);
}

Test(simulate_search, finds_nearly_each_failure_of_linear_losses) {
  compare_with_rule(BUILTIN_LINEAR, 4, "0.002", 300);
}

/* Both ways of drawing: the share of an outcome has the mean and variance of a binomial's. */
Test(simulate_search, a_sample_has_the_law_of_independent_draws) {
  enum { RUNS = 4000 };
  population *p = population_new((ball){NORM_L2, 2, 1, 1}, 4, 4);
  const double weights[] = {0.3, 0, 0.7, 0}, sizes[] = {1, 50, 3000, 1e6};
  for (int z = 0; z < COUNT(weights); z++) p->weights[z] = weights[z];
  sampler s = sampler_of(p);
  rng r = rng_stream(test_seed(), 0);
  for (const double *n = sizes; n < sizes + COUNT(sizes); n++) {
    double mean = 0, variance = 0, shares[COUNT(weights)];
    for (int run = 0; run < RUNS; run++) {
      draw_sample(&s, &r, (int64_t)*n, shares);
      EXPECT_SEEDED(shares[1] + shares[3] == 0 && fabs(shares[0] + shares[2] - 1) < 1e-12, "%g",
                    *n);
      const double deviation = (shares[0] - 0.3) / sqrt(0.21 / *n);
      mean += deviation / RUNS, variance += deviation * deviation / RUNS;
    }
    EXPECT_SEEDED(fabs(mean) < 0.08 && fabs(variance - 1) < 0.12, "%g: %g, %g", *n, mean, variance);
  }
  sampler_free(&s);
  population_free(p);
}
