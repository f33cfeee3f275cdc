#include "exact_hints.h"

static bool equal_vectors(mpq_srcptr u, mpq_srcptr v, int dim) {
  int i = 0;
  while (i < dim && mpq_equal(u + i, v + i)) i++;
  return i == dim;
}

/* Of the pieces with slope g, only the highest can be active. */
static void propose_mixing(batch *b, int z) {
  const loss_layout *at = b->losses + z;
  const ptrdiff_t d = b->shape.dim;
  mpq_ptr row = b->rationals, offsets = row + at->offsets;
  int chosen = -1;
  for (int k = 0; k < at->shape.pieces; k++)
    if (equal_vectors(row + at->vectors + k * d, row + b->at.subgradients + z * d, b->shape.dim) &&
        (chosen < 0 || mpq_cmp(offsets + k, offsets + chosen) > 0))
      chosen = k;
  if (chosen >= 0) mpq_set_ui(row + at->mixing + chosen, 1, 1);
}

void propose_exact_hints(batch *b) {
  mpq_ptr row = b->rationals;
  unsigned long size = 0;
  for (int z = 0; z < b->shape.outcomes; z++) size += (unsigned long)b->counts[z];
  for (int z = 0; z < b->shape.outcomes; z++) {
    propose_mixing(b, z);
    mpq_ptr multiplier = row + b->at.multipliers + z;
    mpq_set_si(multiplier, b->counts[z], size);
    mpq_canonicalize(multiplier);
    mpq_sub(multiplier, row + b->at.weights + z, multiplier);
  }
  for (int i = 0; i < b->shape.dim; i++) mpq_set(row + b->at.probe + i, row + b->at.point + i);
}
