#include "mixings.h"
#include "../engine/memory.h"
#include "../propose/exact_hints.h"
#include "../solve/exact_optimum.h"
#include "../solve/solver.h"
#include <stddef.h>

/* f(x* + y) - <g, y> is least at y = 0, by the very mixing that gives g. */
static batch *tilted_loss(const batch *b, int z) {
  const loss_layout *at = b->losses + z;
  const int d = b->shape.dim;
  batch *tilted =
      batch_new(&(shape){FAMILY_ERM, NORM_L2, d, 1, .losses = &at->shape}, 1, OF_RATIONALS);
  mpq_ptr to = tilted->rationals;
  mpq_srcptr from = b->rationals, g = from + b->at.subgradients + (ptrdiff_t)z * d;
  mpq_set_ui(to + tilted->at.weights, 1, 1);
  for (ptrdiff_t k = 0; k < at->shape.pieces; k++) {
    mpq_srcptr slope = from + at->vectors + k * d;
    rationals_affine(to + tilted->losses->offsets + k, from + at->offsets + k, slope,
                     from + b->at.minimizer, d);
    for (int i = 0; i < d; i++) mpq_sub(to + tilted->losses->vectors + k * d + i, slope + i, g + i);
  }
  return tilted;
}

static void solve_for_mixing(batch *b, int z) {
  batch *tilted = tilted_loss(b, z);
  population *p = b->shape.dim <= EXACT_MOST_DIM ? population_of_problem(tilted) : NULL;
  if (p) {
    double *x = zeroed((size_t)p->ball.dim, sizeof *x),
           *tilts = zeroed((size_t)p->pieces + (size_t)p->ball.dim, sizeof *tilts);
    solve(p, p->weights, 1e-11, x, tilts);
    for (int i = 0; i < p->ball.dim; i++) x[i] = 0;
    propose_exact_optimum(tilted, &(optimum){p, x, tilts}, 0, true);
    rationals_copy(b->rationals + b->losses[z].mixing, tilted->rationals + tilted->losses->mixing,
                   p->pieces);
    free(x);
    free(tilts);
  }
  population_free(p);
  batch_free(tilted);
}

void propose_mixings(batch *b) {
  propose_plain_mixings(b);
  for (int z = 0; z < b->shape.outcomes; z++) {
    const loss_layout *at = b->losses + z;
    if (at->shape.kind == LOSS_MAX_AFFINE &&
        rationals_are_zero(b->rationals + at->mixing, at->shape.pieces))
      solve_for_mixing(b, z);
  }
}
