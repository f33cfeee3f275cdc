#include "harness.h"

STATEMENT_TESTS(claim_5, CLAIM_5, .trials = 256000, .checked_batches = 62,
                .false_constants = {"6.3"})

Test(claim_5, slack_on_the_witness_is_the_excess_constant_times_epsilon) {
  expect_result(decide_one(edited_witness("kink-fifth", "", ""), CLAIM_5, "9"), HOLDS, 0.4);
}

Test(claim_5, needs_a_near_minimiser_of_the_sample) {
  cr_assert_eq(decide_one(edited_witness("kink-sixth", "", ""), CLAIM_5, NULL).verdict,
               PREMISE_FALSE);
}
