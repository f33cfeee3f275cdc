#include "harness.h"
#include <math.h>

STATEMENT_TESTS(rad_monotone, RAD_MONOTONE, .trials = 32000, .checked_batches = 25,
                .false_constants = {"0.9"})

static result at(norm_kind norm, int dim, int samples) {
  const shape s = {.family = FAMILY_SIZES, .norm = norm, .dim = dim, .samples = samples};
  return decide_one(batch_new(&s, 1, OF_DOUBLES), RAD_MONOTONE, NULL);
}

Test(rad_monotone, slack_is_the_fall_of_rad) {
  expect_result(at(NORM_L2, 9, 4), HOLDS, 0.5 - 1 / sqrt(5));
  expect_result(at(NORM_LINF, 9, 9), HOLDS, 0.1);
  expect_result(at(NORM_L1, 1, 2), HOLDS, 0);
}

Test(rad_monotone, overlapping_brackets_decide_nothing) {
  cr_assert_eq(at(NORM_L2, 2, 100).verdict, UNDECIDED);
  cr_assert_eq(at(NORM_L2, 2, INT32_MAX).verdict, UNDECIDED);
  cr_assert_eq(at(NORM_L2, 2, 0).verdict, PREMISE_FALSE);
}
