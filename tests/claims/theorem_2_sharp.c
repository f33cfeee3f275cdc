#include "coin.h"

/* The inverse of Rad has no constant, and alone it is enough for an excess of 40, but not of 2. */
STATEMENT_TESTS(theorem_2_sharp, THEOREM_2_SHARP, .trials = 4800, .checked_batches = 7,
                .false_constants = {"1/2", "0", "0"})

/* The three terms are 435.0, 708 and 13,245.8. */
Test(theorem_2_sharp, holds_on_the_hard_coin_from_n0_on) {
  coin c = {0.6001, 0.01, 0.01, 13245};
  cr_assert_eq(decide_one(coin_with_net(c), THEOREM_2_SHARP, NULL).verdict, PREMISE_FALSE);
  c.samples++;
  expect_result(decide_one(coin_with_net(c), THEOREM_2_SHARP, NULL), HOLDS, 0.01);
}

Test(theorem_2_sharp, needs_the_inverse_of_rad) {
  coin c = {0.6001, 0.01, 0.01, 707};
  const char *const *rad_alone = VALUES("40", "0", "0");
  cr_assert_eq(decide_with(coin_with_net(c), THEOREM_2_SHARP, rad_alone).verdict, PREMISE_FALSE);
  c.samples++;
  cr_assert_eq(decide_with(coin_with_net(c), THEOREM_2_SHARP, rad_alone).verdict, HOLDS);
}
