/* The exact rules, against the losses themselves on a grid of the ball. */
#include "../../src/simulate/linear.h"
#include "../../src/simulate/subject.h"
#include "support.h"
#include <math.h>

enum { GRID = 2000, HINGES = 4, ROUNDS = 150 };

static double slack_of(const builtin *f) { return mpq_get_d(f->goal.slack); }
static double excess_of(const builtin *f) { return mpq_get_d(f->goal.excess); }

/* A grid cannot settle a close call. */
typedef struct {
  int failing, passing;
} tally;

static void compare(tally *seen, bool fails, double worst, const builtin *f, int round) {
  if (fabs(worst - excess_of(f)) < 0.03 * excess_of(f)) return;
  EXPECT_SEEDED(fails == (worst > excess_of(f)), "round %d: the grid finds %g", round, worst);
  ++*(fails ? &seen->failing : &seen->passing);
}

static void expect_both(tally seen) {
  EXPECT_SEEDED(seen.failing >= 10 && seen.passing >= 10, "%d fail and %d pass", seen.failing,
                seen.passing);
}

Test(simulate_builtin, the_coin_fails_when_a_point_of_the_line_does) {
  builtin f;
  pose(&f, BUILTIN_COIN, 1, "0.1", "0.3", "0.7");
  tally seen = {0, 0};
  for (int n = 1; n <= 25; n++)
    for (int heads = 0; heads <= n; heads++) {
      double worst = 0;
      for (int i = 0; i <= GRID; i++) {
        const double step = 2.0 * i / GRID;
        if ((2.0 * heads - n) / n * step <= slack_of(&f)) worst = 0.4 * step;
      }
      compare(&seen, heads <= low_count_of(&f, WORST_ERM, n).most, worst, &f, n);
    }
  expect_both(seen);
  builtin_clear(&f);
}

static int64_t most_of(builtin_kind kind, criterion judged, const char *slack, const char *excess,
                       const char *chance, int64_t n) {
  builtin f;
  pose(&f, kind, 2, slack, excess, chance);
  const int64_t most = low_count_of(&f, judged, n).most;
  builtin_clear(&f);
  return most;
}

Test(simulate_builtin, an_excess_of_exactly_the_limit_is_no_failure) {
  cr_expect_eq(most_of(BUILTIN_COIN, WORST_ERM, "0.1", "0.4", "0.7", 20), 10);
  cr_expect_eq(most_of(BUILTIN_COIN, WORST_ERM, "0.1000000000000000000001", "0.4", "0.7", 20), 11);
  cr_expect_eq(most_of(BUILTIN_COIN, WORST_ERM, "0", "0.4", "0.7", 20), 10);
  cr_expect_eq(most_of(BUILTIN_COIN, WORST_ERM, "0.1", "0.4", "0.6", 20), -1);
  cr_expect_eq(most_of(BUILTIN_FELDMAN, WORST_ERM, "0.01", "0.04", "1/2", 24), 2);
  cr_expect_eq(most_of(BUILTIN_FELDMAN, WORST_ERM, "0", "0.04", "1/2", 24), 0);
  cr_expect_eq(most_of(BUILTIN_FELDMAN, WORST_ERM, "0.01", "0.04", "0.4", 24), -1);
  cr_expect_eq(most_of(BUILTIN_FELDMAN, UNIFORM_CONVERGENCE, "0", "0.04", "1/2", 30), 2);
  cr_expect_eq(most_of(BUILTIN_FELDMAN, REGULARISED_ERM, "0", "0.04", "1/2", 2500), 1);
  cr_expect_eq(most_of(BUILTIN_FELDMAN, REGULARISED_ERM, "0", "0.04", "1/2", 2501), 2);
}

/* The mean of the loss in the plane, over sets of hinges that have these weights. */
static double mean_loss(const double *weights, double steepness, double x, double y) {
  const double products[HINGES] = {x, y, -x, -y};
  double mean = 0;
  for (int set = 0; set < 1 << HINGES; set++) {
    double loss = 0;
    for (int w = 0; w < HINGES; w++)
      if (set >> w & 1 && products[w] - 0.9 > loss) loss = products[w] - 0.9;
    mean += weights[set] * steepness * loss;
  }
  return mean;
}

typedef struct {
  double population[1 << HINGES], sample[1 << HINGES];
  int n, counts[HINGES], least;
} hinge_sample;

static hinge_sample draw_hinges(const builtin *f, int round) {
  rng r = rng_stream(test_seed(), (uint64_t)round);
  const double p = mpq_get_d(f->chance);
  hinge_sample s = {.n = random_between(&r, 1, 14)};
  for (int set = 0; set < 1 << HINGES; set++)
    s.population[set] = pow(p, __builtin_popcount((unsigned)set)) *
                        pow(1 - p, HINGES - __builtin_popcount((unsigned)set));
  for (int j = 0; j < s.n; j++) {
    int set = 0;
    for (int w = 0; w < HINGES; w++)
      if (random_fraction(&r) <= p) set |= 1 << w, s.counts[w]++;
    s.sample[set] += 1.0 / s.n;
  }
  s.least = s.n;
  for (int w = 0; w < HINGES; w++) s.least = s.counts[w] < s.least ? s.counts[w] : s.least;
  return s;
}

Test(simulate_builtin, feldman_fails_when_a_point_of_the_disc_does) {
  builtin f;
  pose(&f, BUILTIN_FELDMAN, 2, "0.06", "0.11", "5/8");
  cr_assert(builtin_hinges(&f).factor == HINGES && mpq_cmp_ui(f.goal.lipschitz, 2, 1) == 0);
  mpq_set_ui(f.goal.excess, 2, 41), mpq_set_ui(f.goal.slack, 1, 37);
  tally seen[3] = {{0, 0}};
  for (int round = 0; round < ROUNDS; round++) {
    const hinge_sample s = draw_hinges(&f, round);
    double worst[3] = {0}, least_objective = INFINITY;
    for (int angle = 0; angle < 16; angle++)
      for (int i = 0; i <= 120; i++) {
        const double radius = 0.88 + i / 1000.0, x = radius * cos(angle * M_PI / 8),
                     y = radius * sin(angle * M_PI / 8);
        const double risk = mean_loss(s.population, 2, x, y), shown = mean_loss(s.sample, 2, x, y);
        const double objective = shown + (pow(x - 1, 2) + y * y) / sqrt(s.n);
        if (shown <= slack_of(&f)) worst[WORST_ERM] = fmax(worst[WORST_ERM], risk);
        if (objective < least_objective) least_objective = objective, worst[REGULARISED_ERM] = risk;
        worst[UNIFORM_CONVERGENCE] = fmax(worst[UNIFORM_CONVERGENCE], risk - shown);
      }
    for (criterion c = WORST_ERM; c <= UNIFORM_CONVERGENCE; c++) {
      const int count = c == REGULARISED_ERM ? s.counts[0] : s.least;
      compare(seen + c, count <= low_count_of(&f, c, s.n).most, worst[c], &f, round);
    }
  }
  expect_both(seen[WORST_ERM]), expect_both(seen[UNIFORM_CONVERGENCE]);
  cr_expect_gt(seen[REGULARISED_ERM].passing, 10);
  builtin_clear(&f);
}

Test(simulate_builtin, the_regularised_point_is_where_a_scan_puts_it) {
  builtin f;
  pose(&f, BUILTIN_FELDMAN, 2, "0", "0.002", "0.1");
  tally seen = {0, 0};
  for (int n = 10; n < 3000; n *= 2)
    for (int count = 0; count <= 10; count++) {
      double best = INFINITY, risk = 0;
      for (int i = 0; i <= GRID; i++) {
        const double x = 1 - 0.2 * i / GRID, hinge = fmax(0, x - 0.9);
        const double objective = hinge * count / n + pow(x - 1, 2) / sqrt(n);
        if (objective < best) best = objective, risk = 0.1 * hinge;
      }
      compare(&seen, count <= low_count_of(&f, REGULARISED_ERM, n).most, risk, &f, n);
    }
  expect_both(seen);
  builtin_clear(&f);
}

/* Along each chord from x*, as far as the slack allows. */
static double worst_in_disc(const builtin *f, const double *gradient, double bias) {
  double worst = 0;
  for (int i = 0; i < GRID; i++) {
    const double x = cos(2 * M_PI * i / GRID) + M_SQRT1_2, y = sin(2 * M_PI * i / GRID) + M_SQRT1_2;
    const double shown = gradient[0] * x + gradient[1] * y;
    const double share = shown <= slack_of(f) ? 1 : slack_of(f) / shown;
    worst = fmax(worst, share * bias * M_SQRT1_2 * (x + y));
  }
  return worst;
}

Test(simulate_builtin, linear_losses_fail_when_a_point_of_the_disc_does) {
  tally seen = {0, 0};
  for (int round = 0; round < 2 * ROUNDS; round++) {
    rng r = rng_stream(test_seed(), (uint64_t)round);
    builtin f;
    pose(&f, BUILTIN_LINEAR, 2, round % 2 ? "0" : "0.07", round % 3 ? "0.3" : "0.6", "0.7");
    const int n = random_between(&r, 1, 12);
    const int64_t a = 2 * random_between(&r, n / 3, n) - n,
                  b = 2 * random_between(&r, n / 3, n) - n;
    linear_rule rule;
    linear_rule_init(&rule, &f, n);
    const double gradient[] = {(double)a * M_SQRT1_2 / n, (double)b * M_SQRT1_2 / n};
    compare(&seen, linear_fails(&rule, (sign_sums){a + b, (__int128)(a - b) * (a - b)}),
            worst_in_disc(&f, gradient, 0.4), &f, round);
    linear_rule_clear(&rule);
    builtin_clear(&f);
  }
  expect_both(seen);
}

/* With sums of 7 and 3 in 10 draws, the test is 10 - 20 slack < 4. */
Test(simulate_builtin, fractions_settle_what_doubles_cannot) {
  for (int above = 0; above < 2; above++) {
    builtin f;
    pose(&f, BUILTIN_LINEAR, 2, above ? "0.3000000000000000000001" : "0.3", "0.4", "0.7");
    linear_rule rule;
    linear_rule_init(&rule, &f, 10);
    cr_expect_eq(linear_fails(&rule, (sign_sums){10, 16}), above);
    linear_rule_clear(&rule);
    builtin_clear(&f);
  }
}

static void expect_share(const subject *s, int64_t n, double probability) {
  const trial_plan plan = {140001, test_seed(), 1, NULL}, threaded = {140001, test_seed(), 3, NULL};
  const int64_t failures = s->run(s, n, &plan, 0);
  const double mean = probability * (double)plan.count;
  EXPECT_SEEDED(fabs((double)failures - mean) < 5 * sqrt(mean * (1 - probability)),
                "%d failures for %g", (int)failures, mean);
  cr_expect_eq(s->run(s, n, &threaded, 0), failures);
}

Test(simulate_builtin, trials_fail_as_often_as_they_should_on_any_threads) {
  builtin f;
  pose(&f, BUILTIN_FELDMAN, 3, "0", "0.01", "1/2");
  subject s = builtin_subject(&f, WORST_ERM);
  expect_share(&s, 4, 1 - pow(15.0 / 16, 6));
  builtin_clear(&f);
  for (builtin_kind kind = BUILTIN_COIN; kind < BUILTINS; kind += 2) {
    pose(&f, kind, 1, "0", "0.1", "3/4");
    s = builtin_subject(&f, WORST_ERM);
    expect_share(&s, 2, 7.0 / 16);
    builtin_clear(&f);
  }
}

/* At the equator, one draw fails if it has at most two plus signs in three. */
Test(simulate_builtin, linear_trials_give_each_coordinate_its_own_draw) {
  builtin f;
  pose(&f, BUILTIN_LINEAR, 3, "0", "0.5", "3/4");
  const subject s = builtin_subject(&f, WORST_ERM);
  expect_share(&s, 1, 37.0 / 64);
  builtin_clear(&f);
}

static bool give_up(int64_t samples, double done) { return samples > 0 && done < 0.5; }

Test(simulate_builtin, a_watcher_can_stop_the_trials) {
  builtin f;
  pose(&f, BUILTIN_COIN, 1, "0", "0.1", NULL);
  const subject s = builtin_subject(&f, WORST_ERM);
  cr_expect_eq(s.run(&s, 5, &(trial_plan){1000000, 1, 2, give_up}, 0), TRIALS_STOPPED);
  builtin_clear(&f);
}
