#include "exact_hints.h"
#include <stddef.h>

/* Of the pieces with slope g, only the highest can be active. */
static void propose_plain_mixing(batch *b, int z) {
  const loss_layout *at = b->losses + z;
  const ptrdiff_t d = b->shape.dim;
  mpq_ptr row = b->rationals, offsets = row + at->offsets;
  int chosen = -1;
  for (int k = 0; k < at->shape.pieces; k++)
    if (rationals_equal(row + at->vectors + k * d, row + b->at.subgradients + z * d,
                        b->shape.dim) &&
        (chosen < 0 || mpq_cmp(offsets + k, offsets + chosen) > 0))
      chosen = k;
  if (chosen >= 0) mpq_set_ui(row + at->mixing + chosen, 1, 1);
}

void propose_plain_mixings(batch *b) {
  for (int z = 0; z < b->shape.outcomes; z++) {
    const loss_layout *at = b->losses + z;
    if (at->shape.kind == LOSS_MAX_AFFINE &&
        rationals_are_zero(b->rationals + at->mixing, at->shape.pieces))
      propose_plain_mixing(b, z);
  }
}

void propose_multipliers(batch *b) {
  unsigned long size = 0;
  for (int z = 0; z < b->shape.outcomes; z++) size += (unsigned long)b->counts[z];
  for (int z = 0; z < b->shape.outcomes; z++) {
    mpq_ptr multiplier = b->rationals + b->at.multipliers + z;
    mpq_set_si(multiplier, b->counts[z], size);
    mpq_canonicalize(multiplier);
    mpq_sub(multiplier, b->rationals + b->at.weights + z, multiplier);
  }
}

static void add_quadratic_gradient(const batch *b, const loss_layout *at, mpq_ptr g) {
  mpq_srcptr row = b->rationals;
  mpq_t slope;
  mpq_init(slope);
  rationals_affine(slope, row + at->shift, row + at->vectors, row + b->at.minimizer, b->shape.dim);
  const bool negative = mpq_sgn(slope) < 0;
  mpq_abs(slope, slope);
  if (mpq_cmp(slope, row + at->threshold) > 0) mpq_set(slope, row + at->threshold);
  if (negative) mpq_neg(slope, slope);
  rationals_add_scaled(g, slope, row + at->vectors, b->shape.dim);
  mpq_clear(slope);
}

void derive_subgradients(batch *b) {
  const int d = b->shape.dim;
  mpq_ptr row = b->rationals;
  for (int z = 0; z < b->shape.outcomes; z++) {
    const loss_layout *at = b->losses + z;
    if (at->shape.kind == LOSS_DISTANCE) continue;
    mpq_ptr g = row + b->at.subgradients + (ptrdiff_t)z * d;
    rationals_zero(g, d);
    if (at->shape.kind == LOSS_QUADRATIC) add_quadratic_gradient(b, at, g);
    for (int k = 0; at->shape.kind == LOSS_MAX_AFFINE && k < at->shape.pieces; k++)
      rationals_add_scaled(g, row + at->mixing + k, row + at->vectors + (ptrdiff_t)k * d, d);
  }
}
