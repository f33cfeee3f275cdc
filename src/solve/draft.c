#include "draft.h"
#include "../engine/exact_row.h"
#include "../engine/memory.h"
#include "../propose/exact_hints.h"
#include <math.h>
#include <stddef.h>

static const guess GUESSES[EXACT_ATTEMPTS] = {{3e-6, 1e-9}, {1e-8, 1e-12}, {1e-3, 1e-5}};

static mpq_ptr subgradient(const batch *b, int z) {
  return b->rationals + b->at.subgradients + (ptrdiff_t)z * b->shape.dim;
}

static mpq_ptr slope_of(const batch *b, int z, int k) {
  return b->rationals + b->losses[z].vectors + (ptrdiff_t)k * b->shape.dim;
}

static const double *tilts_of(const optimum *found, int z) {
  return found->tilts + found->of->terms[z].first;
}

static int heaviest(const optimum *found, int z) {
  const double *tilts = tilts_of(found, z);
  int base = 0;
  for (int k = 1; k < found->of->terms[z].count; k++) base = tilts[k] > tilts[base] ? k : base;
  return base;
}

/* Multiples of `grain`, so that they share a denominator. The heaviest piece takes the rest. */
static void round_mixing(batch *b, const optimum *found, int z, double least, double grain) {
  mpq_ptr mixing = b->rationals + b->losses[z].mixing;
  const double *tilts = tilts_of(found, z);
  const int base = heaviest(found, z);
  mpq_set_ui(mixing + base, 1, 1);
  for (int k = 0; k < b->losses[z].shape.pieces; k++) {
    if (k == base) continue;
    mpq_set_d(mixing + k, tilts[k] > least && tilts[k] <= 1 ? round(tilts[k] / grain) * grain : 0);
    mpq_sub(mixing + base, mixing + base, mixing + k);
  }
}

static void round_distance(batch *b, const optimum *found, int z, double tolerance) {
  const ball *in = &found->of->ball;
  const double *tilts = tilts_of(found, z), scale = found->of->terms[z].high;
  double *g = zeroed((size_t)in->dim, sizeof *g);
  for (int i = 0; i < in->dim && scale > 0; i++)
    g[i] = in->norm == NORM_LINF ? tilts[i] - tilts[in->dim + i] : tilts[i] / scale;
  const double length = fmax(1, ball_dual(in, g) * (tolerance > 0 ? 1 : 1 + 1e-14));
  for (int i = 0; i < in->dim; i++) {
    mpq_ptr to = subgradient(b, z) + i;
    set_simplest(to, isfinite(g[i]) ? g[i] / length : 0, tolerance);
    mpq_mul(to, to, b->rationals + b->losses[z].scale);
  }
  free(g);
}

static void round_losses(batch *b, const optimum *found, guess by, double grain) {
  row_drop_surds(b);
  for (int z = 0; z < b->shape.outcomes; z++) {
    if (b->losses[z].shape.kind == LOSS_MAX_AFFINE) round_mixing(b, found, z, by.active, grain);
    if (b->losses[z].shape.kind == LOSS_DISTANCE) round_distance(b, found, z, by.tolerance);
  }
  derive_subgradients(b);
}

void propose_near_optimum(batch *b, const optimum *found) {
  for (int i = 0; i < b->shape.dim; i++) mpq_set_d(b->rationals + b->at.minimizer + i, found->x[i]);
  round_losses(b, found, (guess){0, 0}, 0x1p-52);
}

static double offcenter(const draft *d, int z, int i) {
  return fabs(d->found->x[i] - mpq_get_d(slope_of(d->b, z, 0) + i));
}

static bool at_kink(const draft *d, int z, int i) {
  bool kinked = offcenter(d, z, i) < d->guess.active;
  for (int j = 0; kinked && d->b->shape.norm != NORM_L1 && j < d->dim; j++)
    kinked = offcenter(d, z, j) < d->guess.active;
  return kinked;
}

static void find_levers(draft *d) {
  for (int z = 0; z < d->b->shape.outcomes; z++) {
    const loss_layout *at = d->b->losses + z;
    const bool distance = at->shape.kind == LOSS_DISTANCE;
    const int base = distance ? -1 : heaviest(d->found, z);
    for (int k = 0; k < (distance ? d->dim : at->shape.pieces); k++) {
      if (distance ? !at_kink(d, z, k)
                   : k == base || mpq_sgn(d->b->rationals + at->mixing + k) == 0)
        continue;
      d->room[d->dim + d->lever_count] =
          distance ? d->found->of->terms[z].high : tilts_of(d->found, z)[k];
      d->levers[d->lever_count++] = (lever){z, k, base};
    }
  }
}

draft draft_new(batch *b, const optimum *found, int attempt, bool pinned) {
  const int dim = b->shape.dim;
  const size_t pieces = (size_t)found->of->pieces;
  draft d = {b, found, GUESSES[attempt], dim, .x = b->rationals + b->at.minimizer};
  d.levers = zeroed(pieces, sizeof *d.levers);
  d.room = zeroed((size_t)dim + pieces + 1, sizeof *d.room);
  for (int i = 0; i < dim; i++) {
    if (!pinned) set_simplest(d.x + i, found->x[i], d.guess.tolerance);
    d.room[i] = 1;
  }
  round_losses(b, found, d.guess, 0x1p-32);
  find_levers(&d);
  d.unknowns = dim + d.lever_count + 1;
  d.room[d.unknowns - 1] = 1e150; /* the push starts from 0, so it must be solved for */
  return d;
}

void draft_free(draft *d) {
  free(d->levers);
  free(d->room);
}

bool is_on_edge(const optimum *found, int attempt) {
  return ball_norm(&found->of->ball, found->x) > 1 - GUESSES[attempt].active;
}

void add_on_x(const draft *d, equations *e, equation row) {
  rationals_affine(row.at, row.at, row.at + 1, d->x, d->dim);
  equations_add(e, row);
}

void add_coordinate(const draft *d, equations *e, int i, mpq_srcptr value) {
  const equation row = equation_new(d->dim);
  mpq_set_ui(row.at + 1 + i, 1, 1);
  if (value) mpq_neg(row.at, value);
  add_on_x(d, e, row);
}

static void add_kink(const draft *d, equations *e, lever l) {
  if (l.base < 0) {
    add_coordinate(d, e, l.k, slope_of(d->b, l.z, 0) + l.k);
    return;
  }
  const equation row = equation_new(d->dim);
  mpq_srcptr offsets = d->b->rationals + d->b->losses[l.z].offsets;
  mpq_sub(row.at, offsets + l.k, offsets + l.base);
  for (int i = 0; i < d->dim; i++)
    mpq_sub(row.at + 1 + i, slope_of(d->b, l.z, l.k) + i, slope_of(d->b, l.z, l.base) + i);
  add_on_x(d, e, row);
}

void add_kinks(const draft *d, equations *e) {
  for (int j = 0; j < d->lever_count && e->count < d->dim; j++) add_kink(d, e, d->levers[j]);
}

/* What a correction to x* adds to coordinate i of the gradient, through a loss that is curved. */
static void add_curvature(const draft *d, int z, int i, mpq_ptr coefficients) {
  const population *p = d->found->of;
  if (d->b->losses[z].shape.kind != LOSS_QUADRATIC ||
      fabs(piece_at(p, p->terms[z].first, d->found->x)) >= p->terms[z].high)
    return;
  mpq_t factor;
  mpq_init(factor);
  mpq_mul(factor, d->b->rationals + d->b->at.weights + z, slope_of(d->b, z, 0) + i);
  rationals_add_scaled(coefficients, factor, slope_of(d->b, z, 0), d->dim);
  mpq_clear(factor);
}

equation gradient_equation(const draft *d, int i) {
  const equation row = equation_new(d->unknowns);
  mpq_srcptr weights = d->b->rationals + d->b->at.weights;
  for (int z = 0; z < d->b->shape.outcomes; z++) {
    rationals_add_scaled(row.at, weights + z, subgradient(d->b, z) + i, 1);
    add_curvature(d, z, i, row.at + 1);
  }
  for (int j = 0; j < d->lever_count; j++) {
    const lever l = d->levers[j];
    mpq_ptr coefficient = row.at + 1 + d->dim + j;
    if (l.base < 0)
      mpq_set_ui(coefficient, l.k == i, 1);
    else
      mpq_sub(coefficient, slope_of(d->b, l.z, l.k) + i, slope_of(d->b, l.z, l.base) + i);
    mpq_mul(coefficient, coefficient, weights + l.z);
  }
  return row;
}

void move_levers(const draft *d, mpq_ptr row, mpq_srcptr by) {
  for (int j = 0; j < d->lever_count; j++) {
    const lever l = d->levers[j];
    mpq_ptr g = row + d->b->at.subgradients + (ptrdiff_t)l.z * d->dim;
    mpq_ptr moved = l.base < 0 ? g : row + d->b->losses[l.z].mixing;
    mpq_add(moved + l.k, moved + l.k, by + j);
    if (l.base >= 0) mpq_sub(moved + l.base, moved + l.base, by + j);
  }
}
