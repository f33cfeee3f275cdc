#include "harness.h"

STATEMENT_TESTS(lower_bound_feldman, LOWER_BOUND_FELDMAN, .trials = 24000, .checked_batches = 18,
                .false_constants = {"1"})

static verdict at(int dim, int samples, const char *constant) {
  const shape s = {.family = FAMILY_SIZES, .norm = NORM_L2, .dim = dim, .samples = samples};
  batch *b = batch_new(&s, 1, OF_RATIONALS);
  mpq_set_ui(b->rationals + AT_EPSILON, 1, 100);
  return decide_one(b, LOWER_BOUND_FELDMAN, constant).verdict;
}

Test(lower_bound_feldman, is_confirmed_then_open_then_refuted_as_n_grows) {
  cr_assert_eq(at(14000, 1000, NULL), HOLDS);
  cr_assert_eq(at(14000, 1001, NULL), PREMISE_FALSE);
  cr_assert_eq(at(14000, 10000, "1"), UNDECIDED);
  cr_assert_eq(at(14000, 1000000, "1"), VIOLATED);
  cr_assert_eq(at(1, 1, "0"), PREMISE_FALSE);
}
