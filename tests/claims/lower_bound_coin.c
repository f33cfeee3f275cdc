#include "harness.h"

/* The sharper Theorem 1 refutes a constant that claims too many samples. */
STATEMENT_TESTS(lower_bound_coin, LOWER_BOUND_COIN, .trials = 24000, .checked_batches = 18,
                .false_constants = {"1"})

static verdict at(int samples, const char *constant) {
  const shape s = {.family = FAMILY_SIZES, .norm = NORM_L2, .dim = 1, .samples = samples};
  batch *b = batch_new(&s, 1, OF_RATIONALS);
  mpq_set_ui(b->rationals + AT_EPSILON, 1, 1000);
  return decide_one(b, LOWER_BOUND_COIN, constant).verdict;
}

Test(lower_bound_coin, is_confirmed_then_open_then_refuted_as_n_grows) {
  cr_assert_eq(at(500, NULL), HOLDS);
  cr_assert_eq(at(501, NULL), PREMISE_FALSE);
  cr_assert_eq(at(1000, "1"), HOLDS);
  cr_assert_eq(at(5000, "1"), UNDECIDED);
  cr_assert_eq(at(100000, "1"), VIOLATED);
}
