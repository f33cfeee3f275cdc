#include "../../src/problem/boxes.h"
#include "../../src/propose/cover.h"
#include "harness.h"

/* By volume a net has at least eps^-d points, so (1 / (2 eps))^d is false. */
STATEMENT_TESTS(lemma_1, LEMMA_1, .trials = 3200, .checked_batches = 4,
                .false_constants = {"0", "1/2"})

static batch *square_cover(void) { return propose_cover((geometry){NORM_LINF, 0, 2}, 0.25); }

Test(lemma_1, slack_is_the_room_above_the_net) {
  batch *b = square_cover();
  const int size = b->shape.net_size;
  cr_assert_geq(size, 16);
  expect_result(decide_one(b, LEMMA_1, NULL), HOLDS, 100 - size);
}

Test(lemma_1, a_net_with_a_hole_confirms_nothing) {
  batch *b = square_cover();
  b->doubles[b->at.net] += 0.5;
  cr_assert_eq(decide_one(b, LEMMA_1, NULL).verdict, UNDECIDED);
}

Test(lemma_1, a_damaged_subdivision_confirms_nothing) {
  const int entries[] = {0, BOX_OUTSIDE, 1000000, -1000000, INT_MIN};
  for (int i = 0; i < COUNT(entries); i++) {
    batch *b = square_cover();
    b->boxes[0] = entries[i];
    cr_assert_eq(decide_one(b, LEMMA_1, NULL).verdict, UNDECIDED, "entry %d", entries[i]);
  }
}

/* The bound (-4 + 8)^2 = 16 is the true cover number, and below the size of the greedy net. */
Test(lemma_1, a_large_net_refutes_nothing) {
  cr_assert_eq(decide_one(square_cover(), LEMMA_1, "-4").verdict, UNDECIDED);
  cr_assert_eq(decide_one(square_cover(), LEMMA_1, "-6").verdict, VIOLATED);
}

Test(lemma_1, a_crowded_packing_refutes_nothing) {
  batch *b = square_cover();
  double *packing = b->doubles + b->at.packing;
  packing[0] = packing[2];
  packing[1] = packing[3];
  cr_assert_eq(decide_one(b, LEMMA_1, "-6").verdict, UNDECIDED);
}
