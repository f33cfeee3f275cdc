#include "harness.h"

/* The drop is at most the slope of F times the radius, and few problems have F as steep as L. */
STATEMENT_TESTS(net_rounding, NET_ROUNDING, .trials = 64000, .checked_batches = 25,
                .false_constants = {"4/3", "1/6"})

/* Loss 0 is flat, and is the whole sample. F(x) = 0.7 x, so at x = 1 the excess risk is 1.4. */
static batch *rounded_to(const char *y) {
  batch *b =
      edited_witness("linear-gap", "[0, 1],\n  \"epsilon\": \"1/5\"", "[0], \"epsilon\": 0.03");
  mpq_set_str(b->rationals + b->at.probe, y, 10);
  return b;
}

Test(net_rounding, slack_is_the_smaller_of_the_two) {
  expect_result(decide_one(rounded_to("99/100"), NET_ROUNDING, NULL), HOLDS, 5 * 0.03);
  expect_result(decide_one(rounded_to("99/100"), NET_ROUNDING, "100"), HOLDS, 1.393 - 35 * 0.03);
}

Test(net_rounding, the_net_point_must_be_near_and_in_the_ball) {
  cr_assert_eq(decide_one(rounded_to("989/1000"), NET_ROUNDING, NULL).verdict, PREMISE_FALSE);
  cr_assert_eq(decide_one(rounded_to("1001/1000"), NET_ROUNDING, NULL).verdict, PREMISE_FALSE);
}
