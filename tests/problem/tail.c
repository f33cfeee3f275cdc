/* The binomial sums, against the list of all samples. */
#include "../claims/harness.h"
#include <math.h>

/* Exact in doubles: the values are short fractions, and at most 6 weights of 6 bits multiply. */
static double enumerated_tail(const double *p, const double *v, int m, int n, double level) {
  if (n == 0) return level <= 0;
  double sum = 0;
  for (int z = 0; z < m; z++) sum += p[z] * enumerated_tail(p, v, m, n - 1, level - v[z]);
  return sum;
}

/* Small whole values, so that equal values and ties with the level are common. */
static batch *lattice_variable(rng *r, int m, int n) {
  batch *b =
      batch_new(&(shape){.family = FAMILY_VARIABLE, .outcomes = m, .samples = n}, 1, OF_DOUBLES);
  double *row = b->doubles, *p = row + b->at.weights, *v = row + b->at.values;
  double mean = 0;
  for (int z = 0, left = 64; z < m; z++) {
    const int others = m - 1 - z, share = others ? random_between(r, 1, left - others) : left;
    left -= share;
    p[z] = share / 64.0;
    v[z] = random_between(r, -2, 2);
    mean += p[z] * v[z];
  }
  for (int z = 0; z < m; z++) v[z] -= mean;
  row[AT_HIGH] = 4;
  row[AT_LEVEL] = floor(n * mean) + random_between(r, 1, n) - n * mean;
  return b;
}

Test(tail, equals_the_sum_over_all_samples) {
  int positive = 0;
  for (int number = 0; number < 1000; number++) {
    rng r = rng_stream(test_seed(), (uint64_t)number);
    const int m = random_between(&r, 1, 5), n = random_between(&r, 1, 6);
    batch *b = lattice_variable(&r, m, n);
    const double *row = b->doubles, *p = row + b->at.weights, *v = row + b->at.values;
    const double t = row[AT_LEVEL], probability = enumerated_tail(p, v, m, n, t);
    double variance = 0;
    for (int z = 0; z < m; z++) variance += p[z] * v[z] * v[z];
    const double slack = exp(-t * t / (2 * variance * n + 8 * t / 3)) - probability;
    const result got = decide_one(b, BERNSTEIN, NULL);
    EXPECT_SEEDED(got.verdict == HOLDS && fabs(got.slack.lo - slack) < 1e-13 &&
                      fabs(got.slack.hi - slack) < 1e-13,
                  "instance %d", number);
    positive += probability > 0;
  }
  cr_assert_gt(positive, 300);
}

static verdict on_uniform_values(int outcomes, int distinct, int n) {
  const shape s = {.family = FAMILY_VARIABLE, .outcomes = outcomes, .samples = n};
  batch *b = batch_new(&s, 1, OF_DOUBLES);
  double *row = b->doubles;
  for (int z = 0; z < outcomes; z++) {
    row[b->at.weights + z] = 1.0 / outcomes;
    row[b->at.values + z] = z % distinct - (distinct - 1) / 2.0;
  }
  row[AT_HIGH] = distinct;
  row[AT_LEVEL] = 10;
  return decide_one(b, BERNSTEIN, NULL).verdict;
}

Test(tail, limits_count_distinct_values_only) {
  cr_assert_eq(on_uniform_values(4096, 2, 1000), HOLDS);
  cr_assert_eq(on_uniform_values(128, 64, 2), HOLDS);
  cr_assert_eq(on_uniform_values(128, 128, 1), UNDECIDED);
  cr_assert_eq(on_uniform_values(8, 8, 1000), UNDECIDED);
}
