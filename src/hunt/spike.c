/* The problems on which Claims 6 and 7 are nearly tight. With s = <u, x> and u normal to the ball
   at x*, most outcomes have the loss -s, and a few rare ones max(s - 2, -s). At -x* the divergence
   is 4 for those and 0 for the others, and n must be in the thousands for the bound to bite. */
#include "../engine/memory.h"
#include "generate.h"

enum { MOST_OUTCOMES = 6 };

static void fill_spike(rng *r, geometry in, const batch *b, double *row, int rare) {
  const int d = in.dim, m = b->shape.outcomes;
  double *normal = zeroed((size_t)d, sizeof *normal);
  random_boundary(r, in, row + b->at.minimizer, normal);
  const double rarity = random_between(r, 4, 32) / 1024.0;
  random_shares(r, row + b->at.weights, rare, rarity);
  random_shares(r, row + b->at.weights + rare, m - rare, 1 - rarity);
  const double reach = one_in(r, 2) ? 1 : 1 - random_fraction(r) / 8;
  for (int i = 0; i < d; i++) row[b->at.point + i] = -reach * row[b->at.minimizer + i];
  for (int z = 0; z < m; z++) {
    const loss_layout *at = b->losses + z;
    const double sign = z < rare ? 1 : -1;
    for (int i = 0; i < d; i++) {
      row[b->at.subgradients + z * d + i] = row[at->vectors + i] = sign * normal[i];
      if (z < rare) row[at->vectors + d + i] = -normal[i];
    }
    row[at->offsets] = z < rare ? -2 : 0;
    row[at->mixing] = 1;
  }
  row[AT_EXPONENT] = in.exponent;
  row[AT_LIPSCHITZ] = row[AT_BOUND] = 1;
  free(normal);
}

batch *generate_spike(rng *r, geometry in, int count) {
  const int m = random_between(r, 2, MOST_OUTCOMES), rare = random_between(r, 1, m - 1);
  loss_shape losses[MOST_OUTCOMES];
  for (int z = 0; z < m; z++) losses[z] = (loss_shape){LOSS_MAX_AFFINE, z < rare ? 2 : 1};
  const shape s = {.family = FAMILY_ERM,
                   .norm = in.kind,
                   .dim = in.dim,
                   .outcomes = m,
                   .samples = random_between(r, 1000, 16000),
                   .losses = losses};
  batch *b = batch_new(&s, count, OF_DOUBLES);
  for (int index = 0; b && index < count; index++) fill_spike(r, in, b, batch_row(b, index), rare);
  return b;
}
