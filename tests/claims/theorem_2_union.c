#include "harness.h"
#include <math.h>

STATEMENT_TESTS(theorem_2_union, THEOREM_2_UNION, .trials = 96000, .checked_batches = 37,
                .false_constants = {"0.477"})

/* The witness of docs/errata.md, where n0 = 67.54. */
static result with_small_lipschitz(unsigned samples, const char *floor) {
  batch *b = batch_new(&(shape){.family = FAMILY_SIZES, .dim = 8}, 1, OF_RATIONALS);
  mpq_set_ui(b->rationals + AT_LIPSCHITZ, 1, 6);
  mpq_set_ui(b->rationals + AT_BOUND, 1, 1);
  mpq_set_ui(b->rationals + AT_EPSILON, 1, 2);
  mpq_set_ui(b->rationals + AT_DELTA, 1, 2);
  mpq_set_ui(b->rationals + AT_LEVEL, samples, 1);
  return decide_one(b, THEOREM_2_UNION, floor);
}

Test(theorem_2_union, is_false_with_no_floor_on_L) {
  expect_result(with_small_lipschitz(68, "0"), VIOLATED, 0.25 - pow(4, 8) * exp(-68.0 / 6));
  cr_assert_eq(with_small_lipschitz(67, "0").verdict, PREMISE_FALSE);
  cr_assert_eq(with_small_lipschitz(68, NULL).verdict, PREMISE_FALSE);
}
