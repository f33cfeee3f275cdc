#include "harness.h"
#include <math.h>

STATEMENT_TESTS(claim_6, CLAIM_6, .trials = 192000, .checked_batches = 37,
                .false_constants = {"23.464"})

/* Two draws fall short only if both miss the spike. */
Test(claim_6, two_draws_give_the_known_probability) {
  expect_result(decide_one(edited_witness("rare-spike", "32768000", "2"), CLAIM_6, NULL), HOLDS,
                exp(-(4.0 / 2048) * 2 / 40) - pow(2047.0 / 2048, 2));
}

Test(claim_6, is_undecided_past_the_limit_on_terms) {
  batch *b = edited_witness("rare-spike", "32768000", "2000000000");
  cr_assert_eq(decide_one(b, CLAIM_6, NULL).verdict, UNDECIDED);
}

Test(claim_6, is_about_losses_bounded_by_one) {
  batch *b = edited_witness("kink-fifth", "\"bound\": 1", "\"bound\": 2");
  cr_assert_eq(decide_one(b, CLAIM_6, NULL).verdict, PREMISE_FALSE);
}
