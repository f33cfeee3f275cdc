#include "harness.h"

/* These problems have T near the excess risk, so they break the step only below 16. */
STATEMENT_TESTS(theorem_2_inclusion, THEOREM_2_INCLUSION, .trials = 64000, .checked_batches = 25,
                .false_constants = {"14"})

/* The excess risk is 7 epsilon, and T = 0. */
Test(theorem_2_inclusion, needs_a_large_excess) {
  cr_assert_eq(decide_one(edited_witness("linear-gap", "", ""), THEOREM_2_INCLUSION, "7").verdict,
               PREMISE_FALSE);
  expect_result(decide_one(edited_witness("linear-gap", "", ""), THEOREM_2_INCLUSION, "6"),
                VIOLATED, -16.0 / 5);
}
