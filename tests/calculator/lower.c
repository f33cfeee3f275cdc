/* The searches against a scan of every n and every distance, with tails summed term by term. */
#include "support.h"

static double at_most(int n, int k, double p) {
  double sum = 0;
  for (int j = 0; j <= k && j <= n; j++)
    sum +=
        exp(lgamma(n + 1) - lgamma(j + 1) - lgamma(n - j + 1) + j * log(p) + (n - j) * log1p(-p));
  return sum;
}

/* With a slack of 1 / over, and an excess of `times` that. */
static int scan_coin(int over, int times, double delta, int most) {
  int largest = 0;
  for (int n = 1; n <= most; n++)
    if (at_most(n, n * (2 * over + 1) / (4 * over), (2 + (double)times / over) / 4) > delta)
      largest = n;
  return largest;
}

static int scan_binary_code(int d, int over, int times, double delta, int most) {
  int largest = 0;
  for (int k = 1; 2 * k <= d; k++) {
    const double p = (double)times * d / (2.0 * k * over),
                 size = ceil(1 / at_most(d, k - 1, 0.5) - 1e-9);
    for (int n = largest + 1; p < 1 && n <= most; n++)
      if (-size * log1p(-at_most(n, n * d / (2 * k * over), p)) > -log1p(-delta)) largest = n;
  }
  return largest;
}

Test(lower, is_the_largest_failing_size_of_the_coin_and_the_binary_code) {
  int by_code = 0;
  for (int trial = 0; trial < 60; trial++) {
    rng r = rng_stream(test_seed(), (uint64_t)trial);
    const int times = one_in(&r, 2) ? 40 : random_between(&r, 3, 12);
    const int over = times * random_between(&r, 2, 6) + 1, d = random_between(&r, 1, 600);
    const double delta = one_in(&r, 2) ? 0.25 : 0.3 * random_fraction(&r);
    bound b;
    pose(&b, d, 1);
    b.goal.norm = NORM_LINF;
    mpq_set_ui(b.goal.slack, 1, (unsigned long)over);
    mpq_set_ui(b.goal.excess, (unsigned long)times, (unsigned long)over);
    mpq_canonicalize(b.goal.excess);
    mpq_set_d(b.goal.delta, delta);
    largest_counterexample(&b.goal, &b.failing);
    const int found = (int)mpq_get_d(b.failing.tosses.n), most = 2 * found + 50;
    const int coin = scan_coin(over, times, delta, most);
    const int code = scan_binary_code(d, over, times, delta, most);
    EXPECT_SEEDED(found == (coin > code ? coin : code),
                  "trial %d (%d, %d, %d, %g): %d, not %d or %d", trial, d, over, times, delta,
                  found, coin, code);
    by_code += code > coin;
    bound_clear(&b);
  }
  EXPECT_SEEDED(by_code > 5, "%d", by_code);
}

Test(lower, follows_the_coin_across_its_sawtooth) {
  const int accuracies[] = {100, 300, 700, 1000, 1300};
  for (int i = 0; i < COUNT(accuracies); i++) {
    bound b;
    pose(&b, 1, 1);
    mpq_set_ui(b.goal.slack, 1, (unsigned long)accuracies[i]);
    bound_set_epsilon(&b, b.goal.slack);
    largest_counterexample(&b.goal, &b.failing);
    cr_assert_eq(mpq_get_d(b.failing.tosses.n), scan_coin(accuracies[i], 40, 0.25, 2500));
    bound_clear(&b);
  }
}

Test(lower, the_sphere_beats_the_cube_in_l2_alone) {
  double found[2];
  for (int i = 0; i < 2; i++) {
    bound b;
    pose(&b, 1e6, 0.001);
    b.goal.norm = i ? NORM_L2 : NORM_L1;
    largest_counterexample(&b.goal, &b.failing);
    found[i] = mpq_get_d(b.failing.tosses.n);
    mpz_mul_ui(mpq_numref(b.failing.tosses.n), mpq_numref(b.failing.tosses.n), 2);
    cr_assert_not(counterexample_check(&b.goal, &b.failing));
    bound_clear(&b);
  }
  cr_assert(found[0] > 2.14e6 && found[1] > 1.24 * found[0], "%g, %g", found[0], found[1]);
}

/* The normal law gives n = (2 z / (excess - slack))^2, where z is the quantile of delta. */
Test(lower, keeps_four_digits_near_the_median) {
  const double deltas[] = {0.4, 0.45, 0.49}, quantiles[] = {0.253347103, 0.125661347, 0.025068908};
  for (int i = 0; i < COUNT(deltas); i++) {
    bound b;
    pose(&b, 37, 1e-9);
    mpq_set_d(b.goal.delta, deltas[i]);
    largest_counterexample(&b.goal, &b.failing);
    const double ratio = mpq_get_d(b.failing.tosses.n) / pow(2 * quantiles[i] / 39e-9, 2);
    cr_expect(fabs(ratio - 1) < 1e-4, "delta = %g: %.9g", deltas[i], ratio);
    bound_clear(&b);
  }
}
