#include "harness.h"

STATEMENT_TESTS(bhatia_davis, BHATIA_DAVIS, .trials = 640000, .checked_batches = 125,
                .false_constants = {"0.9"})

Test(bhatia_davis, a_wider_range_leaves_slack) {
  batch *b = edited_witness("two-point", "\"high\": 1", "\"high\": 2");
  expect_result(decide_one(b, BHATIA_DAVIS, NULL), HOLDS, 5.0 / 9 - 2.0 / 9);
}

Test(bhatia_davis, needs_values_in_the_range) {
  batch *b = edited_witness("two-point", "\"high\": 1", "\"high\": 0.99");
  cr_assert_eq(decide_one(b, BHATIA_DAVIS, NULL).verdict, PREMISE_FALSE);
}
