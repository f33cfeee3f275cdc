#include "harness.h"
#include <math.h>

STATEMENT_TESTS(claim_7, CLAIM_7, .trials = 192000, .checked_batches = 37,
                .false_constants = {"23.464"})

/* T_z is 7/5 or 0, each with probability 1/2, and n = 1. */
Test(claim_7, divides_the_exponent_by_the_bound) {
  batch *b = edited_witness("kink-fifth", "\"bound\": 1", "\"bound\": 2");
  expect_result(decide_one(b, CLAIM_7, NULL), HOLDS, exp(-0.7 / 80) - 0.5);
}
