#include "harness.h"

/* These problems have D near the excess risk, so they break the step only below 16. */
STATEMENT_TESTS(theorem_1_inclusion, THEOREM_1_INCLUSION, .trials = 64000, .checked_batches = 25,
                .false_constants = {"14"})

/* The excess risk is 7 epsilon, and D = 0. */
Test(theorem_1_inclusion, needs_a_large_excess) {
  cr_assert_eq(decide_one(edited_witness("linear-gap", "", ""), THEOREM_1_INCLUSION, "7").verdict,
               PREMISE_FALSE);
  expect_result(decide_one(edited_witness("linear-gap", "", ""), THEOREM_1_INCLUSION, "6"),
                VIOLATED, -16.0 / 5);
}
