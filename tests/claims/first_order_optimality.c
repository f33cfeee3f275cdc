#include "harness.h"

SEARCH_TESTS(first_order_optimality, FIRST_ORDER_OPTIMALITY, .trials = 64000, .checked_batches = 25)

static verdict on_edited(const char *name, const char *from, const char *to) {
  return decide_one(edited_witness(name, from, to), FIRST_ORDER_OPTIMALITY, NULL).verdict;
}

Test(first_order_optimality, needs_a_minimiser_in_the_ball) {
  cr_assert_eq(on_edited("biased-coin", "", ""), HOLDS);
  cr_assert_eq(on_edited("biased-coin", "\"minimizer\": [-1]", "\"minimizer\": [-2]"),
               PREMISE_FALSE);
  cr_assert_eq(on_edited("biased-coin", "\"3/4\", \"max_affine\": [{\"slope\": [1]",
                         "\"3/4\", \"max_affine\": [{\"slope\": [0]"),
               PREMISE_FALSE);
}

Test(first_order_optimality, a_damaged_subgradient_confirms_nothing) {
  cr_assert_eq(on_edited("biased-coin", "[[1], [-1]]", "[[1], [0]]"), UNDECIDED);
}
