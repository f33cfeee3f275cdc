#include "harness.h"

STATEMENT_TESTS(claim_8, CLAIM_8, .trials = 224000, .checked_batches = 50,
                .false_constants = {"7.2"})

Test(claim_8, slack_on_the_witness_is_the_excess_constant_times_epsilon) {
  expect_result(decide_one(edited_witness("kink-sixth", "", ""), CLAIM_8, "5"), VIOLATED, -0.5);
}

Test(claim_8, is_tight_in_every_norm) {
  const char *const norms[] = {"l1", "linf", "lp:3/2"};
  for (int i = 0; i < COUNT(norms); i++)
    expect_result(decide_one(edited_witness("kink-sixth", "l2", norms[i]), CLAIM_8, NULL), HOLDS,
                  0);
}
