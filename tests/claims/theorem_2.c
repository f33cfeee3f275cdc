#include "coin.h"

STATEMENT_TESTS(theorem_2, THEOREM_2, .trials = 4800, .checked_batches = 7,
                .false_constants = {"40", "0", "0", "0"})

/* On the line Rad(K, n) is (2j choose j) / 4^j, with j = floor(n / 2), so it falls at even n. */
static int line_inverse(double t) {
  int j = 0;
  for (double rad = 1; rad >= t; j++) rad *= (2.0 * j + 1) / (2.0 * j + 2);
  return 2 * j;
}

Test(theorem_2, n0_is_the_printed_one) {
  const double eps = 0.04, delta = 0.01;
  const double n0 =
      12 / eps * log(3 / eps) + line_inverse(eps / 2) + 8 / (eps * eps) * log(4 / delta);
  coin c = {0.95, eps, delta, (int)floor(n0)};
  cr_assert_eq(decide_one(coin_with_net(c), THEOREM_2, NULL).verdict, PREMISE_FALSE);
  c.samples++;
  expect_result(decide_one(coin_with_net(c), THEOREM_2, NULL), HOLDS, delta);
}

Test(theorem_2, the_conclusion_turns_on_delta_near_the_lower_bound) {
  const char *const *any_n = VALUES("40", "0", "0", "0");
  coin c = {0.6001, 0.01, 0, 120};
  const double failure = chance_of_wrong_end(c);
  c.delta = 0.99 * failure;
  expect_result(decide_with(coin_with_net(c), THEOREM_2, any_n), VIOLATED, -0.01 * failure);
  c.delta = 10 * failure;
  cr_assert_eq(decide_with(coin_with_net(c), THEOREM_2, any_n).verdict, HOLDS);
}

/* c = 1, L = 1/12, epsilon = delta = 1/2 and d = 5 give n0 = -15.64. */
Test(theorem_2, holds_from_one_draw_where_n0_is_negative) {
  batch *b = read_problem(
      "{\"format\": 1, \"norm\": \"l1\", \"lipschitz\": \"1/12\", \"bound\": 1, \"samples\": 1,"
      " \"losses\": [{\"probability\": 1, \"max_affine\": [{\"slope\": [\"1/12\", 0, 0, 0, 0],"
      " \"offset\": 0}]}], \"subgradients\": [[\"1/12\", 0, 0, 0, 0]], \"epsilon\": 0.5,"
      " \"minimizer\": [-1, 0, 0, 0, 0], \"point\": [1, 0, 0, 0, 0], \"delta\": 0.5}");
  expect_result(decide_one(b, THEOREM_2, NULL), HOLDS, 0.5);
}

Test(theorem_2, delta_must_be_a_fraction) {
  const coin c = {0.95, 0.04, 1, 1000000};
  cr_assert_eq(decide_one(coin_with_net(c), THEOREM_2, NULL).verdict, PREMISE_FALSE);
}
