/* Rep is enclosed from both sides, truncation included. */
#include "../../src/propose/rep.h"
#include "../claims/harness.h"

/* x* = 1, c = 1 and L = 16. The rare hinge max(0, 16 x - 15) has g = 16; the other loss is -x. The
   sample is one draw of the hinge, and at x = -1 its linear part is -2c, not -32. So
   Rep = (31/32) (2 + 2) = 3.875, where it would be 32.9375 without the truncation. */
static verdict with_epsilon(double epsilon) {
  const loss_shape losses[] = {{LOSS_MAX_AFFINE, 2}, {LOSS_MAX_AFFINE, 1}};
  const shape s = {
      .family = FAMILY_ERM, .norm = NORM_L1, .dim = 1, .outcomes = 2, .losses = losses};
  batch *b = batch_new(&s, 1, OF_DOUBLES);
  double *row = b->doubles;
  row[AT_LIPSCHITZ] = row[b->losses[0].vectors] = row[b->at.subgradients] = 16;
  row[b->losses[0].offsets] = -15;
  row[b->losses[1].vectors] = row[b->at.subgradients + 1] = row[b->at.point] = -1;
  row[b->losses[0].mixing] = row[b->losses[1].mixing] = row[AT_BOUND] = row[b->at.minimizer] = 1;
  row[b->at.weights] = 1.0 / 32;
  row[b->at.weights + 1] = 31.0 / 32;
  row[AT_EPSILON] = epsilon;
  batch *rows = batch_copy(b, 0, MOST_LANES, OF_DOUBLES);
  batch_free(b);
  cr_assert_float_eq(propose_rep_hints(rows)[0], 3.875, 1e-12);
  return decide_one(first_row_of(rows), CLAIM_9, NULL).verdict;
}

Test(rep, is_decided_on_both_sides_of_its_value) {
  cr_assert_eq(with_epsilon(3.875 / 2), HOLDS);
  cr_assert_eq(with_epsilon(3.875 / 2 - 1e-12), PREMISE_FALSE);
}
