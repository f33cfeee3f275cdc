#include "harness.h"

STATEMENT_TESTS(proposition_3, PROPOSITION_3, .trials = 64000, .checked_batches = 25,
                .false_constants = {"0.9"})

Test(proposition_3, a_long_subgradient_refutes_only_if_no_shorter_one_fits) {
  expect_result(decide_one(edited_witness("fair-coin", "", ""), PROPOSITION_3, "1/2"), VIOLATED,
                -0.5);
  batch *kinked = edited_witness("kink-fifth", "\"point\": [1]", "\"point\": [-1]");
  cr_assert_eq(decide_one(kinked, PROPOSITION_3, "1/10").verdict, UNDECIDED);
}

/* The generators build a problem from its subgradients. These problems are drawn first: loss z has
   the slope left[z] up to kink[z] / 4, and right[z] from there on. */
enum { LOSSES = 5 };

typedef struct {
  int left[LOSSES], right[LOSSES], kink[LOSSES];
} hinges;

static int slope_beside(const hinges *h, int z, int quarter, bool on_right) {
  return quarter > h->kink[z] || (on_right && quarter == h->kink[z]) ? h->right[z] : h->left[z];
}

static int total_slope(const hinges *h, int quarter, bool on_right) {
  int sum = 0;
  for (int z = 0; z < LOSSES; z++) sum += slope_beside(h, z, quarter, on_right);
  return sum;
}

static void set(batch *b, int at, int top, int bottom) {
  mpq_set_si(b->rationals + at, top, (unsigned long)bottom);
  mpq_canonicalize(b->rationals + at);
}

/* Each loss takes the share top / bottom of its jump in slope at x* = quarter / 4. */
static verdict with_share(const hinges *h, int quarter, int top, int bottom) {
  loss_shape losses[LOSSES];
  for (int z = 0; z < LOSSES; z++) losses[z] = (loss_shape){LOSS_MAX_AFFINE, 2};
  const shape s = {.family = FAMILY_ERM, .dim = 1, .outcomes = LOSSES, .losses = losses};
  batch *b = batch_new(&s, 1, OF_RATIONALS);
  for (int z = 0; z < LOSSES; z++) {
    const loss_layout *at = b->losses + z;
    const int on_right = quarter == h->kink[z] ? top : quarter > h->kink[z] ? bottom : 0;
    for (int k = 0; k < 2; k++) {
      const int slope = k ? h->right[z] : h->left[z];
      set(b, at->vectors + k, slope, 1);
      set(b, at->offsets + k, -slope * h->kink[z], 4);
      set(b, at->mixing + k, k ? on_right : bottom - on_right, bottom);
    }
    set(b, b->at.weights + z, 1, LOSSES);
    set(b, b->at.subgradients + z, h->left[z] * (bottom - on_right) + h->right[z] * on_right,
        bottom);
  }
  set(b, b->at.minimizer, quarter, 4);
  set(b, AT_LIPSCHITZ, 9, 1);
  set(b, AT_BOUND, 18, 1);
  return decide_one(b, PROPOSITION_3, NULL).verdict;
}

Test(proposition_3, the_subgradients_exist_for_problems_not_built_from_them) {
  int at_kinks = 0;
  for (int trial = 0; trial < 500; trial++) {
    rng r = rng_stream(test_seed(), (uint64_t)trial);
    hinges h;
    for (int z = 0; z < LOSSES; z++) {
      h.left[z] = random_between(&r, -9, 4);
      h.right[z] = random_between(&r, h.left[z], 9);
      h.kink[z] = random_between(&r, -4, 4);
    }
    int quarter = -4;
    while (quarter < 4 && total_slope(&h, quarter, true) < 0) quarter++;
    const int left = total_slope(&h, quarter, false), right = total_slope(&h, quarter, true);
    const bool crosses = left < 0 && 0 < right;
    const int top = crosses ? -left : right <= 0, bottom = crosses ? right - left : 1;
    EXPECT_SEEDED(with_share(&h, quarter, top, bottom) == HOLDS, "trial %d", trial);
    if (!crosses || abs(quarter) == 4) continue;
    EXPECT_SEEDED(with_share(&h, quarter, top - 1, bottom) == UNDECIDED, "trial %d", trial);
    at_kinks++;
  }
  EXPECT_SEEDED(at_kinks > 100, "%d", at_kinks);
}
