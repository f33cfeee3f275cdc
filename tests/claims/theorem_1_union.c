#include "harness.h"
#include <math.h>

STATEMENT_TESTS(theorem_1_union, THEOREM_1_UNION, .trials = 96000, .checked_batches = 37,
                .false_constants = {"3", "15.3"})

static result at_half(double samples) {
  batch *b = batch_new(&(shape){.family = FAMILY_SIZES, .dim = 1}, 1, OF_DOUBLES);
  b->doubles[AT_EPSILON] = 0.5;
  b->doubles[AT_LEVEL] = samples;
  return decide_one(b, THEOREM_1_UNION, NULL);
}

/* n0 = 6 ln 80 + 160 = 186.29. */
Test(theorem_1_union, holds_from_n0_on) {
  cr_assert_eq(at_half(186).verdict, PREMISE_FALSE);
  expect_result(at_half(187), HOLDS, 0.25 - 16.0 / 187 - 24 * exp(-187.0 / 6));
}
