#include "harness.h"
#include <math.h>

/* One toss of a coin refutes 1/2 for 2: exp(-6/7) is below 1/2. */
STATEMENT_TESTS(bernstein, BERNSTEIN, .trials = 384000, .checked_batches = 62,
                .false_constants = {"1/2"})

static batch *coin(int tosses, double level, double heads) {
  batch *b = batch_new(&(shape){.family = FAMILY_VARIABLE, .outcomes = 2, .samples = tosses}, 1,
                       OF_DOUBLES);
  double *row = b->doubles;
  row[b->at.weights] = row[b->at.weights + 1] = 0.5;
  row[b->at.values] = -1;
  row[b->at.values + 1] = heads;
  row[AT_HIGH] = 1;
  row[AT_LEVEL] = level;
  return b;
}

Test(bernstein, a_coin_gives_the_known_tails) {
  expect_result(decide_one(coin(10, 6, 1), BERNSTEIN, NULL), HOLDS, exp(-1.5) - 56.0 / 1024);
  expect_result(decide_one(coin(1, 1, 1), BERNSTEIN, "1/2"), VIOLATED, exp(-6.0 / 7) - 0.5);
}

/* Binomial coefficients overflow doubles here. The normal tail shows that 2 cannot be 1.8. */
Test(bernstein, ten_percent_less_fails_for_many_tosses) {
  cr_assert_eq(decide_one(coin(20000, 1500, 1), BERNSTEIN, "1.8").verdict, VIOLATED);
  cr_assert_eq(decide_one(coin(20000, 1500, 1), BERNSTEIN, NULL).verdict, HOLDS);
}

Test(bernstein, needs_mean_zero_and_a_positive_level) {
  cr_assert_eq(decide_one(coin(4, 1, 0.5), BERNSTEIN, NULL).verdict, PREMISE_FALSE);
  cr_assert_eq(decide_one(coin(4, 0, 1), BERNSTEIN, NULL).verdict, PREMISE_FALSE);
}
