/* On the sphere, x* = -s G for some s > 0. Times s, the levers' corrections enter that linearly, so
   on the active kinks x* = x0 + s v, with v at right angles to x0. Then |x*| = 1 gives
   s^2 = (1 - |x0|^2) / |v|^2, and a lever's correction is (m0 + s m) / s = m + s m0 / s^2. */
#include "../engine/exact_row.h"
#include "../propose/exact_hints.h"
#include "draft.h"
#include <stddef.h>

/* The corrections to x*, and s times those to the levers, at s = 0 or 1. */
static bool solve_at(const draft *d, int s, mpq_ptr by) {
  equations e = equations_new(d->unknowns, d->room);
  add_kinks(d, &e);
  bool flat = true;
  for (int i = 0; i < d->dim && flat && !e.too_long; i++) {
    const equation row = gradient_equation(d, i);
    flat = rationals_are_zero(row.at + 1, d->dim);
    if (s == 0) mpq_set_ui(row.at, 0, 1);
    mpq_add(row.at, row.at, d->x + i);
    mpq_set_ui(row.at + 1 + i, 1, 1);
    equations_add(&e, row);
  }
  const bool solved = flat && !e.too_long;
  if (solved) equations_solve(&e, by);
  equations_free(&e);
  return solved;
}

static bool find_square(mpq_ptr square, mpq_srcptr x0, mpq_srcptr v, int dim) {
  mpq_t length;
  mpq_init(length);
  rationals_affine(length, length, v, v, dim);
  mpq_set_si(square, -1, 1);
  rationals_affine(square, square, x0, x0, dim);
  mpq_neg(square, square);
  const bool found = mpq_sgn(square) > 0 && mpq_sgn(length) > 0;
  if (found) mpq_div(square, square, length);
  mpq_clear(length);
  return found;
}

/* Each max-affine subgradient is linear in its mixing. */
static void derive_surds(batch *b) {
  const int dim = b->shape.dim;
  for (int z = 0; z < b->shape.outcomes; z++) {
    const loss_layout *at = b->losses + z;
    for (ptrdiff_t k = 0; at->shape.kind == LOSS_MAX_AFFINE && k < at->shape.pieces; k++)
      rationals_add_scaled(b->surds + b->at.subgradients + (ptrdiff_t)z * dim,
                           b->surds + at->mixing + k, b->rationals + at->vectors + k * dim, dim);
  }
}

/* A root that is a fraction joins the rationals. */
static void absorb_root(batch *b, mpq_ptr square) {
  if (!mpz_perfect_square_p(mpq_numref(square)) || !mpz_perfect_square_p(mpq_denref(square)))
    return;
  mpz_sqrt(mpq_numref(square), mpq_numref(square));
  mpz_sqrt(mpq_denref(square), mpq_denref(square));
  rationals_add_scaled(b->rationals, square, b->surds, b->at.width);
  row_drop_surds(b);
}

/* `start` is x0 and m0, and `rate` is v and m. */
static void place(const draft *d, mpq_ptr start, mpq_srcptr rate, mpq_ptr square) {
  batch *b = d->b;
  move_levers(d, b->rationals, rate + d->dim);
  derive_subgradients(b); /* while x* is still the rounded one, which a Huber loss reads */
  row_set_radicand(b, square);
  rationals_copy(d->x, start, d->dim);
  rationals_copy(b->surds + b->at.minimizer, rate, d->dim);
  for (int j = d->dim; j < d->unknowns; j++) mpq_div(start + j, start + j, square);
  move_levers(d, b->surds, start + d->dim);
  derive_surds(b);
  absorb_root(b, square);
}

bool propose_on_sphere(batch *b, const optimum *found, int attempt) {
  if (b->shape.norm != NORM_L2 || !is_on_edge(found, attempt)) return false;
  draft d = draft_new(b, found, attempt, false);
  const int count = 2 * d.unknowns + 1;
  mpq_ptr start = rationals_new(count), rate = start + d.unknowns, square = rate + d.unknowns;
  bool placed = solve_at(&d, 0, start) && solve_at(&d, 1, rate);
  for (int j = 0; j < d.unknowns; j++) mpq_sub(rate + j, rate + j, start + j);
  for (int i = 0; i < d.dim; i++) mpq_add(start + i, start + i, d.x + i);
  placed = placed && find_square(square, start, rate, d.dim);
  if (placed) place(&d, start, rate, square);
  rationals_free(start, count);
  draft_free(&d);
  return placed;
}
