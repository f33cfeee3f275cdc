#include "harness.h"

STATEMENT_TESTS(claim_9, CLAIM_9, .trials = 224000, .checked_batches = 50,
                .false_constants = {"6.3"})

Test(claim_9, slack_on_the_witness_is_the_excess_constant_times_epsilon) {
  expect_result(decide_one(edited_witness("linear-gap", "", ""), CLAIM_9, "8"), HOLDS, 0.2);
}

Test(claim_9, needs_a_representative_sample) {
  batch *b = edited_witness("linear-gap", "\"sample\": [0, 1]", "\"sample\": [0, 0, 1]");
  cr_assert_eq(decide_one(b, CLAIM_9, NULL).verdict, PREMISE_FALSE);
}
