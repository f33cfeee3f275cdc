#include "coin.h"

/* With no terms left in n0, the theorem claims that one draw is enough. */
STATEMENT_TESTS(theorem_1, THEOREM_1, .trials = 9600, .checked_batches = 10,
                .false_constants = {"40", "0", "0"})

/* The excess risk at x = 1 is just above 40 epsilon. */
static coin hard_coin(int samples) { return (coin){0.6001, 0.01, 0, samples}; }

static result with_any_n(batch *b) { return decide_with(b, THEOREM_1, VALUES("40", "0", "0")); }

Test(theorem_1, n0_is_the_printed_one) {
  cr_assert_eq(decide_one(coin_with_net(hard_coin(402488)), THEOREM_1, NULL).verdict,
               PREMISE_FALSE);
  expect_result(decide_one(coin_with_net(hard_coin(402489)), THEOREM_1, NULL), HOLDS, 0.25);
}

Test(theorem_1, the_conclusion_fails_at_18_draws_by_the_binomial_tail) {
  expect_result(with_any_n(coin_with_net(hard_coin(18))), VIOLATED,
                0.25 - chance_of_wrong_end(hard_coin(18)));
}

Test(theorem_1, the_union_bound_never_undercuts_the_true_failure) {
  int last_violated = 0, last_undecided = 0;
  for (int n = 1; n <= 200; n++) {
    const result got = with_any_n(coin_with_net(hard_coin(n)));
    const double room = 0.25 - chance_of_wrong_end(hard_coin(n));
    cr_assert_eq(got.verdict == VIOLATED, room < 0, "n = %d", n);
    cr_assert(got.verdict != HOLDS || got.slack.lo <= room, "n = %d", n);
    if (got.verdict == VIOLATED) last_violated = n;
    if (got.verdict == UNDECIDED) last_undecided = n;
  }
  cr_assert_eq(last_violated, 18);
  cr_assert_lt(last_undecided, 100);
}

Test(theorem_1, a_net_with_a_hole_confirms_nothing) {
  batch *b = coin_with_net(hard_coin(402489));
  b->doubles[b->at.packing - 1] = 0;
  cr_assert_eq(decide_one(b, THEOREM_1, NULL).verdict, UNDECIDED);
}

Test(theorem_1, is_trivial_from_one_twentieth_on) {
  batch *b = edited_witness("fair-coin", "\"0.9999\"", "\"1/20\", \"samples\": 16402");
  expect_result(decide_one(b, THEOREM_1, NULL), HOLDS, 0.25);
}

/* The theorem does not speak of subgradients, so a wrong one only spoils the certificate. */
Test(theorem_1, a_wrong_subgradient_refutes_no_premise) {
  batch *b = coin_with_net(hard_coin(402489));
  b->doubles[b->at.subgradients] = 2;
  cr_assert_eq(decide_one(b, THEOREM_1, NULL).verdict, UNDECIDED);
}

Test(theorem_1, a_wrong_minimiser_does) {
  batch *b = coin_with_net(hard_coin(402489));
  b->doubles[b->at.minimizer] = 1;
  b->doubles[b->at.point] = 0;
  cr_assert_eq(decide_one(b, THEOREM_1, NULL).verdict, PREMISE_FALSE);
}
