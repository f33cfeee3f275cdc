#include "harness.h"

/* The 8 is approached only as n grows, past what can be enumerated. */
STATEMENT_TESTS(corollary_10_repaired, COROLLARY_10_REPAIRED, .trials = 24000,
                .checked_batches = 18, .false_constants = {"3"})

static result on_witness(const char *bound, const char *constant) {
  batch *b = edited_witness("biased-coin", "\"bound\": 1", bound);
  return decide_one(b, COROLLARY_10_REPAIRED, constant);
}

Test(corollary_10_repaired, holds_on_the_witness_against_the_printed_form) {
  expect_result(on_witness("\"bound\": 1", NULL), HOLDS, 1.0 / 20);
}

/* The bound passes Rep = 3 at 8 / ln 20 = 2.6705, however large c is. */
Test(corollary_10_repaired, scales_with_the_smaller_of_c_and_L) {
  cr_assert_eq(on_witness("\"bound\": 100", "2.670").verdict, VIOLATED);
  cr_assert_eq(on_witness("\"bound\": 100", "2.671").verdict, HOLDS);
}
