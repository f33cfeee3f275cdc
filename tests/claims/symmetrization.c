#include "harness.h"

STATEMENT_TESTS(symmetrization, SYMMETRIZATION, .trials = 24000, .checked_batches = 18,
                .false_constants = {"1.8"})

/* Rep is 3 with probability 1/16 and 1 with probability 6/16. Each sample has Rad = 1/2. */
Test(symmetrization, two_draws_give_the_known_means) {
  expect_result(decide_one(edited_witness("biased-coin", "", ""), SYMMETRIZATION, NULL), HOLDS,
                1 - 9.0 / 16);
}

Test(symmetrization, is_undecided_past_the_limit_on_signs) {
  batch *b = edited_witness("biased-coin", "\"samples\": 2", "\"samples\": 8");
  cr_assert_eq(decide_one(b, SYMMETRIZATION, NULL).verdict, UNDECIDED);
}
