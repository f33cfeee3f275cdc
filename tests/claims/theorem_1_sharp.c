#include "coin.h"

STATEMENT_TESTS(theorem_1_sharp, THEOREM_1_SHARP, .trials = 6400, .checked_batches = 7,
                .false_constants = {"40", "0", "0"})

/* n0 = 50 + 1666.7, where the paper has 402,489. */
Test(theorem_1_sharp, holds_on_the_hard_coin_from_n0_on) {
  coin c = {0.6001, 0.01, 0, 1716};
  cr_assert_eq(decide_one(coin_with_net(c), THEOREM_1_SHARP, NULL).verdict, PREMISE_FALSE);
  c.samples++;
  expect_result(decide_one(coin_with_net(c), THEOREM_1_SHARP, NULL), HOLDS, 0.25);
}
