/* Nothing that a problem gives is believed. */
#include "../claims/harness.h"

Test(setting, a_false_hypothesis_is_refuted_or_left_undecided) {
  const struct {
    const char *from, *to;
    verdict expected;
  } damages[] = {
      {"\"probability\": \"1/2\"", "\"probability\": \"1/3\"", PREMISE_FALSE},
      {"\"lipschitz\": 1", "\"lipschitz\": 0.4", PREMISE_FALSE},
      {"\"bound\": 1", "\"bound\": 0.9", PREMISE_FALSE},
      {"\"minimizer\": [-1]", "\"minimizer\": [-2]", PREMISE_FALSE},
      {"\"minimizer\": [-1]", "\"minimizer\": [0]", UNDECIDED},
      {"\"point\": [1]", "\"point\": [1.001]", PREMISE_FALSE},
      {"[[\"-1/5\"], [\"1/5\"]]", "[[\"-1/5\"], [\"1/4\"]]", PREMISE_FALSE},
      {"[[\"-1/5\"], [\"1/5\"]]", "[[\"-1/4\"], [\"1/5\"]]", PREMISE_FALSE},
  };
  for (int i = 0; i < COUNT(damages); i++) {
    batch *b = edited_witness("kink-fifth", damages[i].from, damages[i].to);
    cr_expect_eq(decide_one(b, CLAIM_7, NULL).verdict, damages[i].expected, "%s", damages[i].to);
  }
}

/* Every kind of loss and norm goes through these checks. */
Test(setting, no_damaged_problem_is_confirmed) {
  for (int number = 0; number < 3000; number++) {
    rng r = rng_stream(test_seed(), (uint64_t)number);
    batch *b = sound_instance(CLAIM_9, random_between(&r, 1, 3), number);
    double *row = b->doubles;
    const int damage = number % 4, entries = b->shape.outcomes * b->shape.dim;
    if (damage == 0)
      row[b->at.subgradients + random_between(&r, 0, entries - 1)] += 2 * row[AT_LIPSCHITZ] + 1;
    if (damage == 1) row[b->at.weights] += 0x1p-50;
    if (damage == 2) row[b->losses[b->shape.outcomes - 1].offsets] += 3 * row[AT_BOUND];
    if (damage == 3) row[AT_LIPSCHITZ] = -0x1p-60;
    const verdict got = decide_one(b, CLAIM_9, "-100").verdict;
    EXPECT_SEEDED(got == PREMISE_FALSE || got == UNDECIDED, "instance %d", number);
  }
}

/* With a second piece, 0 is a subgradient of loss 1 at x*. But then G = -1/10 fails Eq. (1). */
Test(setting, subgradients_must_meet_the_first_order_condition) {
  batch *b = edited_witness(
      "kink-fifth", "{\"slope\": [\"1/5\"], \"offset\": \"1/5\"}",
      "{\"slope\": [\"1/5\"], \"offset\": \"1/5\"}, {\"slope\": [0], \"offset\": 0}");
  mpq_set_ui(b->rationals + b->at.subgradients + 1, 0, 1);
  mpq_swap(b->rationals + b->losses[1].mixing, b->rationals + b->losses[1].mixing + 1);
  cr_assert_eq(decide_one(b, CLAIM_7, NULL).verdict, PREMISE_FALSE);
}
