/* The solver ends inside the set of optimal answers, so every inequality has room, and only the
   equations need care. The unknowns are corrections to a rounded answer: first to x*, then to the
   weight of each active piece but the heaviest, to the subgradient of each distance at a kink, and
   to the push of the ball. */
#include "exact_optimum.h"
#include "../engine/memory.h"
#include "../propose/exact_hints.h"
#include "equations.h"
#include <math.h>
#include <stddef.h>

typedef struct {
  double active;    /* the least tilt of an active piece, and the most distance to an active face */
  double tolerance; /* of a simple fraction */
} guess;

static const guess GUESSES[EXACT_ATTEMPTS] = {{3e-6, 1e-9}, {1e-8, 1e-12}, {1e-3, 1e-5}};

/* Piece k of max-affine loss z, against the `base` piece; or coordinate k of a distance. */
typedef struct {
  int z, k, base;
} lever;

typedef struct {
  batch *b;
  const optimum *found;
  guess guess;
  int dim, lever_count;
  lever *levers;
  double *room;
  mpq_ptr x, normal; /* of the ball, where it pushes along one line */
  bool *pushed;      /* coordinates in which the ball pushes as it must */
} draft;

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

/* It is <slope, x* + correction> + constant = 0, with the slope and the constant in place. */
static void add_on_x(const draft *d, equations *e, equation row) {
  rationals_affine(row.at, row.at, row.at + 1, d->x, d->dim);
  equations_add(e, row);
}

static void add_coordinate(const draft *d, equations *e, int i, mpq_srcptr value) {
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

static void add_cube_faces(draft *d, equations *e) {
  for (int i = 0; i < d->dim; i++) {
    d->pushed[i] = fabs(d->found->x[i]) > 1 - d->guess.active;
    if (!d->pushed[i]) continue;
    mpq_set_si(d->normal + i, d->found->x[i] < 0 ? -1 : 1, 1);
    add_coordinate(d, e, i, d->normal + i);
  }
}

static void add_diamond_faces(draft *d, equations *e) {
  const equation facet = equation_new(d->dim);
  mpq_set_si(facet.at, -1, 1);
  for (int i = 0; i < d->dim; i++) {
    d->pushed[i] = fabs(d->found->x[i]) < d->guess.active;
    if (d->pushed[i])
      add_coordinate(d, e, i, NULL);
    else
      mpq_set_si(d->normal + i, d->found->x[i] < 0 ? -1 : 1, 1);
  }
  rationals_copy(facet.at + 1, d->normal, d->dim);
  add_on_x(d, e, facet);
}

/* A round ball has no faces: x* is on it only if its simple fractions happen to be. */
static void add_ball(draft *d, equations *e) {
  const ball *in = &d->found->of->ball;
  if (ball_norm(in, d->found->x) <= 1 - d->guess.active) return;
  if (in->norm == NORM_LINF || d->dim == 1) {
    add_cube_faces(d, e);
  } else if (in->norm == NORM_L1) {
    add_diamond_faces(d, e);
  } else {
    for (int i = 0; i < d->dim; i++) {
      const double x = mpq_get_d(d->x + i);
      add_coordinate(d, e, i, d->x + i);
      if (in->norm == NORM_L2)
        mpq_set(d->normal + i, d->x + i);
      else
        set_simplest(d->normal + i, copysign(pow(fabs(x), in->exponent - 1), x),
                     d->guess.tolerance);
    }
  }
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

/* Coordinate i of G + push * normal = 0. */
static void add_balance(const draft *d, equations *e, int i) {
  const equation row = equation_new(e->unknowns);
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
  mpq_set(row.at + e->unknowns, d->normal + i);
  equations_add(e, row);
}

static void correct(const draft *d, const equations *e) {
  mpq_ptr by = rationals_new(e->unknowns);
  equations_solve(e, by);
  for (int i = 0; i < d->dim; i++) mpq_add(d->x + i, d->x + i, by + i);
  for (int j = 0; j < d->lever_count; j++) {
    const lever l = d->levers[j];
    mpq_ptr moved =
        l.base < 0 ? subgradient(d->b, l.z) : d->b->rationals + d->b->losses[l.z].mixing;
    mpq_add(moved + l.k, moved + l.k, by + d->dim + j);
    if (l.base >= 0) mpq_sub(moved + l.base, moved + l.base, by + d->dim + j);
  }
  rationals_free(by, e->unknowns);
  derive_subgradients(d->b);
}

bool propose_exact_optimum(batch *b, const optimum *found, int attempt, bool pinned) {
  const int dim = b->shape.dim;
  const size_t pieces = (size_t)found->of->pieces;
  draft d = {b, found, GUESSES[attempt], dim, .x = b->rationals + b->at.minimizer};
  d.levers = zeroed(pieces, sizeof *d.levers);
  d.room = zeroed((size_t)dim + pieces + 1, sizeof *d.room);
  d.normal = rationals_new(dim);
  d.pushed = zeroed((size_t)dim, sizeof *d.pushed);
  for (int i = 0; i < dim; i++) {
    if (!pinned) set_simplest(d.x + i, found->x[i], d.guess.tolerance);
    d.room[i] = 1;
  }
  round_losses(b, found, d.guess, 0x1p-32);
  find_levers(&d);
  d.room[dim + d.lever_count] = 1e150; /* the push starts from 0, so it must be solved for */

  equations e = equations_new(dim + d.lever_count + 1, d.room);
  for (int i = 0; pinned && i < dim; i++) add_coordinate(&d, &e, i, d.x + i);
  add_ball(&d, &e);
  for (int j = 0; j < d.lever_count && e.count < dim; j++) add_kink(&d, &e, d.levers[j]);
  for (int i = 0; i < dim && !e.too_long; i++)
    if (!d.pushed[i]) add_balance(&d, &e, i);
  if (!e.too_long) correct(&d, &e);

  equations_free(&e);
  free(d.levers);
  free(d.room);
  free(d.pushed);
  rationals_free(d.normal, dim);
  return !e.too_long;
}
