#include "harness.h"

SEARCH_TESTS(subgradient_sum, SUBGRADIENT_SUM, .trials = 64000, .checked_batches = 25)

/* The losses are 0 and x, at x* = -1: the subgradients of their sum on K are the g <= 1. */
static verdict with_slope(const char *g, const char *from, const char *to) {
  batch *b = edited_witness("linear-gap", from, to);
  mpq_set_str(b->rationals + b->at.probe, g, 10);
  return decide_one(b, SUBGRADIENT_SUM, NULL).verdict;
}

Test(subgradient_sum, tells_the_subgradients_from_the_rest) {
  cr_assert_eq(with_slope("-5", "", ""), HOLDS);
  cr_assert_eq(with_slope("1", "", ""), HOLDS);
  cr_assert_eq(with_slope("1000001/1000000", "", ""), PREMISE_FALSE);
}

Test(subgradient_sum, a_damaged_split_confirms_nothing) {
  cr_assert_eq(with_slope("-5", "[[0], [1]]", "[[-1], [1]]"), UNDECIDED);
}
