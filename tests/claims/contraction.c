#include "harness.h"

STATEMENT_TESTS(contraction, CONTRACTION, .trials = 9600, .checked_batches = 18,
                .false_constants = {"0.9"})

/* One draw of the hinge max(0, 16 x - 15), at x* = 1 with c = 1. Its truncated linear part ranges
   over [-2, 0], for a complexity of 1, against 16 with no truncation. */
Test(contraction, truncation_makes_it_strict) {
  batch *b = read_problem(
      "{\"format\": 1, \"norm\": \"l2\", \"lipschitz\": 16, \"bound\": 1, \"losses\": ["
      "{\"probability\": \"1/32\", \"max_affine\": [{\"slope\": [16], \"offset\": -15},"
      " {\"slope\": [0], \"offset\": 0}]},"
      "{\"probability\": \"31/32\", \"max_affine\": [{\"slope\": [-1], \"offset\": 0}]}],"
      " \"minimizer\": [1], \"subgradients\": [[16], [-1]], \"point\": [0], \"sample\": [0],"
      " \"epsilon\": 1}");
  expect_result(decide_one(b, CONTRACTION, NULL), HOLDS, 15);
}

/* Three signs have a mean absolute sum of 3/2. */
Test(contraction, is_an_equality_with_no_truncation) {
  expect_result(decide_one(edited_witness("fair-coin", "\"sample\": [0]", "\"sample\": [0, 1, 0]"),
                           CONTRACTION, "3"),
                HOLDS, 1);
}

Test(contraction, an_equality_of_irrational_sides_is_decided) {
  batch *b = read_problem(
      "{\"format\": 1, \"norm\": \"l2\", \"lipschitz\": 2, \"bound\": 2, \"losses\": ["
      "{\"probability\": \"1/2\", \"max_affine\": [{\"slope\": [1, 1], \"offset\": 0}]},"
      "{\"probability\": \"1/2\", \"max_affine\": [{\"slope\": [-1, -1], \"offset\": 0}]}],"
      " \"minimizer\": [0, 0], \"subgradients\": [[1, 1], [-1, -1]], \"point\": [0, 0],"
      " \"sample\": [0], \"epsilon\": 1}");
  expect_result(decide_one(b, CONTRACTION, NULL), HOLDS, 0);
}

Test(contraction, is_undecided_past_the_limit_on_signs) {
  batch *b = edited_witness("fair-coin", "", "");
  b->counts[0] = b->counts[1] = INT32_MAX;
  cr_assert_eq(decide_one(b, CONTRACTION, NULL).verdict, UNDECIDED);
}
