/* Two linear losses along one normal of the ball: a biased coin. Eq. (2), symmetrization,
   Corollary 10 and the theorems are nearest to failing on it. */
#include "../engine/memory.h"
#include "generate.h"

static void fill_coin(rng *r, geometry in, const batch *b, double *row, double *normal) {
  double *minimizer = row + b->at.minimizer, *p = row + b->at.weights;
  random_boundary(r, in, minimizer, normal);
  p[1] = one_in(r, 8) ? 0.5 : random_fraction(r) / 2;
  p[0] = 1 - p[1];
  const double slopes[] = {one_in(r, 4) ? 0 : -1, 1};
  const double side = p[0] * slopes[0] + p[1] * slopes[1] > 0 ? -1 : 1;
  for (int i = 0; i < in.dim; i++) {
    minimizer[i] *= side;
    row[b->at.point + i] = -minimizer[i];
    for (int z = 0; z < 2; z++)
      row[b->at.subgradients + z * in.dim + i] = row[b->losses[z].vectors + i] =
          slopes[z] * normal[i];
  }
  row[b->losses[0].mixing] = row[b->losses[1].mixing] = 1;
  row[AT_EXPONENT] = in.exponent;
  row[AT_LIPSCHITZ] = row[AT_BOUND] = 1;
}

batch *generate_coin(rng *r, geometry in, int count) {
  const loss_shape losses[] = {{LOSS_MAX_AFFINE, 1}, {LOSS_MAX_AFFINE, 1}};
  const shape s = {
      .family = FAMILY_ERM, .norm = in.kind, .dim = in.dim, .outcomes = 2, .losses = losses};
  batch *b = batch_new(&s, count, OF_DOUBLES);
  double *normal = zeroed((size_t)in.dim, sizeof *normal);
  for (int index = 0; b && index < count; index++) fill_coin(r, in, b, batch_row(b, index), normal);
  free(normal);
  return b;
}
