#include "harness.h"

/* The false twin is the printed corollary, and the search does not know the witness. */
STATEMENT_TESTS(corollary_10, COROLLARY_10, .trials = 24000, .checked_batches = 18,
                .false_constants = {"2"})

static result on_witness(const char *from, const char *to, const char *constant) {
  return decide_one(edited_witness("biased-coin", from, to), COROLLARY_10, constant);
}

Test(corollary_10, the_witness_violates_it_in_every_norm) {
  const char *const norms[] = {"l2", "l1", "linf", "lp:3"};
  for (int i = 0; i < COUNT(norms); i++)
    expect_result(on_witness("l2", norms[i], NULL), VIOLATED, 1.0 / 20 - 1.0 / 16);
}

/* The bound is 1 + sqrt(constant ln(40) / 2), which passes Rep = 3 at 8 / ln 40 = 2.1687. */
Test(corollary_10, the_witness_has_a_rep_of_three) {
  cr_assert_eq(on_witness("", "", "2.168").verdict, VIOLATED);
  expect_result(on_witness("", "", "2.169"), HOLDS, 1.0 / 20);
}

Test(corollary_10, a_probability_equal_to_delta_is_no_violation) {
  expect_result(on_witness("1/20", "1/16", NULL), HOLDS, 0);
}

Test(corollary_10, has_no_meaning_at_zero_delta) {
  cr_assert_eq(on_witness("1/20", "0", NULL).verdict, PREMISE_FALSE);
}

Test(corollary_10, is_undecided_past_the_limit_on_samples) {
  cr_assert_eq(on_witness("\"samples\": 2", "\"samples\": 11", NULL).verdict, HOLDS);
  cr_assert_eq(on_witness("\"samples\": 2", "\"samples\": 12", NULL).verdict, UNDECIDED);
  cr_assert_eq(on_witness("\"samples\": 2", "\"samples\": 2000000000", NULL).verdict, UNDECIDED);
}
