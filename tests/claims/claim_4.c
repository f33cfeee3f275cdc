#include "harness.h"

STATEMENT_TESTS(claim_4, CLAIM_4, .trials = 256000, .checked_batches = 62,
                .false_constants = {"6.3"})

Test(claim_4, slack_on_the_witness_is_the_excess_constant_times_epsilon) {
  expect_result(decide_one(edited_witness("linear-gap", "", ""), CLAIM_4, NULL), HOLDS, 0);
  expect_result(decide_one(edited_witness("linear-gap", "", ""), CLAIM_4, "6"), VIOLATED, -0.2);
}

Test(claim_4, needs_the_empirical_gradient_to_be_close) {
  batch *b = edited_witness("linear-gap", "\"sample\": [0, 1]", "\"sample\": [0, 0, 1]");
  cr_assert_eq(decide_one(b, CLAIM_4, NULL).verdict, PREMISE_FALSE);
}
