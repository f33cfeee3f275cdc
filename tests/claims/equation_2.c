#include "harness.h"

STATEMENT_TESTS(equation_2, EQUATION_2, .trials = 32000, .checked_batches = 18,
                .false_constants = {"0.9"})

/* G = 1/2, and two draws give G^ = 1, 0 or -1. Only the last is more than 1/2 away. */
Test(equation_2, two_draws_give_the_known_probability) {
  batch *b = edited_witness("biased-coin", "\"delta\": \"1/20\"", "\"epsilon\": \"1/2\"");
  expect_result(decide_one(b, EQUATION_2, NULL), HOLDS, 8 - 1.0 / 16);
}

Test(equation_2, is_about_losses_with_L_at_most_one) {
  batch *b = edited_witness("fair-coin", "\"lipschitz\": 1", "\"lipschitz\": 2");
  cr_assert_eq(decide_one(b, EQUATION_2, NULL).verdict, PREMISE_FALSE);
}
