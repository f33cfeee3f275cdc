#include "harness.h"
#include <string.h>

/* One toss of a fair coin refutes any constant below 1 / (4 ln 2) = 0.36. */
STATEMENT_TESTS(mcdiarmid, MCDIARMID, .trials = 48000, .checked_batches = 25,
                .false_constants = {"0.3"})

static result on_three_tosses(const double values[8], double c0, const char *constant) {
  batch *b =
      batch_new(&(shape){.family = FAMILY_LOOKUP, .outcomes = 2, .samples = 3}, 1, OF_DOUBLES);
  double *row = b->doubles;
  row[b->at.weights] = row[b->at.weights + 1] = 0.5;
  memcpy(row + b->at.values, values, 8 * sizeof *values);
  row[AT_HIGH] = c0;
  row[AT_DELTA] = 0.125;
  return decide_one(b, MCDIARMID, constant);
}

/* The number of heads is 3/2 from its mean with probability 1/4. The radius passes 3/2 when the
   constant is 3 / (4 ln 16) = 0.2705. */
Test(mcdiarmid, counts_both_tails) {
  const double heads[] = {0, 1, 1, 2, 1, 2, 2, 3};
  expect_result(on_three_tosses(heads, 1, "0.270"), VIOLATED, 0.125 - 0.25);
  expect_result(on_three_tosses(heads, 1, "0.271"), HOLDS, 0.125);
}

Test(mcdiarmid, finds_a_large_difference_in_any_draw) {
  for (int place = 0; place < 3; place++) {
    double values[8];
    for (int k = 0; k < 8; k++) values[k] = k >> place & 1;
    cr_assert_eq(on_three_tosses(values, 1, NULL).verdict, HOLDS);
    cr_assert_eq(on_three_tosses(values, 0.999, NULL).verdict, PREMISE_FALSE);
  }
}

Test(mcdiarmid, a_table_past_the_limit_is_not_allocated) {
  const shape huge = {.family = FAMILY_LOOKUP, .outcomes = 100000, .samples = INT32_MAX};
  cr_assert_null(batch_new(&huge, 1, OF_DOUBLES));
}
