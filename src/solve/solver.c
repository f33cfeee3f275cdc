#include "solver.h"
#include "../engine/memory.h"
#include "gram.h"
#include "smoothing.h"
#include <math.h>
#include <stddef.h>
#include <string.h>

enum { MOST_STAGES = 30, MOST_STEPS = 50, MOST_PROBES = 60, MANY_TERMS = 1000 };

/* Each stage multiplies mu by SHRINK. NUDGE is the step of a finite difference in mu. */
static const double SHRINK = 0.1, NUDGE = 1e-3;

typedef struct {
  population *p;  /* the terms with weight and then the ball, in whitened coordinates */
  int dim, kinks; /* how many of the first terms are like kinks */
  smoothing smoothing;
  int short_steps; /* in this stage */
  gram whitening, hessian;
  double *x, *gradient, *step, *row, *bend; /* vectors */
  double *r, *rise;                         /* of each piece: its value, and its change by a step */
  double *moved, *nudged;                   /* for the pieces of one term */
  double *tilts, *curves;                   /* of the like kinks */
  derivatives local;
} path;

static double *doubles(int count) { return zeroed((size_t)count, sizeof(double)); }

static void add_scaled(double *u, double a, const double *v, int dim) {
#pragma omp simd
  for (int i = 0; i < dim; i++) u[i] += a * v[i];
}

static population *weighed_terms(const population *all, const double *weights) {
  const int d = all->ball.dim;
  int count = 1, pieces = d;
  for (int z = 0; z < all->outcomes; z++)
    if (weights[z] > 0) count++, pieces += all->terms[z].count;
  population *p = population_new(all->ball, count, pieces);
  count = pieces = 0;
  for (int z = 0; z < all->outcomes; z++) {
    const term *t = all->terms + z;
    if (!(weights[z] > 0)) continue;
    p->weights[count] = weights[z];
    p->terms[count] = *t;
    p->terms[count++].first = pieces;
    memcpy(p->slopes + (ptrdiff_t)pieces * d, piece_slope(all, t->first),
           (size_t)t->count * (size_t)d * sizeof(double));
    memcpy(p->offsets + pieces, all->offsets + t->first, (size_t)t->count * sizeof(double));
    pieces += t->count;
  }
  p->weights[count] = 1;
  p->terms[count] = (term){.kind = TERM_BALL, .first = pieces, .count = d};
  for (int i = 0; i < d; i++) p->slopes[(ptrdiff_t)(pieces + i) * d + i] = 1 / all->ball.radius;
  return p;
}

/* At least how far the value at 0 is above the least. */
static double first_mu(const population *p) {
  double sum = 0;
  for (int z = 0; z < p->outcomes - 1; z++) {
    const term *t = p->terms + z;
    double reach = 0;
    for (int k = 0; k < t->count; k++)
      reach = fmax(reach, p->ball.radius * ball_dual(&p->ball, piece_slope(p, t->first + k)));
    if (t->kind != TERM_LARGEST) reach *= fmax(-t->low, t->high);
    const double height = term_of_pieces(&p->ball, t, p->offsets + t->first) - t->offset;
    sum += p->weights[z] * (t->kind == TERM_LARGEST ? reach : fmin(reach, height));
  }
  return sum;
}

/* Columns that are nearly parallel would otherwise use up the digits of the Hessian. */
static void whiten(path *s) {
  const population *p = s->p;
  const int own = p->pieces - s->dim;
  for (int k = 0; k < own; k++) gram_add(&s->whitening, 1, piece_slope(p, k));
  const double slight = 1e-9 * s->smoothing.start;
  for (int k = own; k < p->pieces; k++) gram_add(&s->whitening, slight * slight, piece_slope(p, k));
  gram_factor(&s->whitening, 1e-11);
  for (int k = 0; k < p->pieces; k++)
    gram_forward(&s->whitening, p->slopes + (ptrdiff_t)k * s->dim);
}

static void add_curvature(path *s, const term *t, double weight) {
  const derivatives *d = &s->local;
  const size_t bytes = (size_t)s->dim * sizeof(double);
  if (d->twist != 0) memset(s->bend, 0, bytes);
  for (int k = 0; k < t->count; k++) {
    const double *slope = piece_slope(s->p, t->first + k);
    if (k == d->base) continue;
    if (d->base >= 0) {
      slope = memcpy(s->row, slope, bytes);
      add_scaled(s->row, -1, piece_slope(s->p, t->first + d->base), s->dim);
    }
    gram_add(&s->hessian, weight * d->curves[k], slope);
    if (d->twist != 0) add_scaled(s->bend, d->bends[k], slope, s->dim);
  }
  gram_add(&s->hessian, weight * d->twist, s->bend);
}

static void set_step(path *s, const double *gradient) {
  for (int i = 0; i < s->dim; i++) s->step[i] = -gradient[i];
  gram_solve(&s->hessian, s->step);
}

/* Sets Newton's step, and returns twice the fall that it promises. */
static double newton_step(path *s) {
  gram_reset(&s->hessian);
  memset(s->gradient, 0, (size_t)s->dim * sizeof(double));
  smooth_kinks(s->smoothing.mu, s->p->terms, s->kinks, s->r, s->tilts, s->curves);
  for (int z = 0; z < s->kinks; z++) {
    const double *slope = piece_slope(s->p, z);
    add_scaled(s->gradient, s->p->weights[z] * s->tilts[z], slope, s->dim);
    gram_add(&s->hessian, s->p->weights[z] * s->curves[z], slope);
  }
  for (int z = s->kinks; z < s->p->outcomes; z++) {
    const term *t = s->p->terms + z;
    smooth(&s->smoothing, t, s->r + t->first, &s->local);
    for (int k = 0; k < t->count; k++)
      add_scaled(s->gradient, s->p->weights[z] * s->local.tilts[k], piece_slope(s->p, t->first + k),
                 s->dim);
    add_curvature(s, t, s->p->weights[z]);
  }
  gram_factor(&s->hessian, 0);
  set_step(s, s->gradient);
  return -dot_of(s->gradient, s->step, s->dim);
}

/* A wall that stayed heavier than one term would keep pushing x across many kinks, so it shrinks
   faster. But Newton's method crawls along a light wall that is curved, so that waits until kinks
   have cut some steps short. It stops where doubles no longer resolve the distance to it. */
static smoothing shrunk(const path *s) {
  smoothing next = s->smoothing;
  next.mu *= SHRINK;
  const bool flat = next.ball->norm == NORM_L1 || next.ball->norm == NORM_LINF;
  next.wall *= flat || s->short_steps >= 3 ? SHRINK * SHRINK : SHRINK;
  next.wall = fmax(next.wall, next.mu / s->p->outcomes);
  next.wall = fmax(next.wall, fmin(next.mu, 1e-11 * next.start));
  return next;
}

/* Shrinks mu, and aims along the tangent of the path. */
static void next_stage(path *s) {
  const smoothing next = shrunk(s);
  smoothing finer = s->smoothing;
  finer.mu += NUDGE * (next.mu - finer.mu);
  finer.wall += NUDGE * (next.wall - finer.wall);
  derivatives nudged = s->local;
  nudged.tilts = s->nudged;
  for (int z = 0; z < s->p->outcomes; z++) {
    const term *t = s->p->terms + z;
    const double share = s->p->weights[z] / NUDGE;
    smooth(&s->smoothing, t, s->r + t->first, &s->local);
    smooth(&finer, t, s->r + t->first, &nudged);
    for (int k = 0; k < t->count; k++)
      add_scaled(s->gradient, share * (nudged.tilts[k] - s->local.tilts[k]),
                 piece_slope(s->p, t->first + k), s->dim);
  }
  set_step(s, s->gradient);
  s->smoothing = next;
  s->short_steps = 0;
}

static void set_rises(path *s) {
  for (int k = 0; k < s->p->pieces; k++) s->rise[k] = dot_of(piece_slope(s->p, k), s->step, s->dim);
}

/* The ball comes first, since it may end the sum. */
static double slope_along(path *s, double length) {
  double sum = 0;
  for (int z = s->p->outcomes - 1; z >= s->kinks; z--) {
    const term *t = s->p->terms + z;
    const double *rise = s->rise + t->first;
    for (int k = 0; k < t->count; k++) s->moved[k] = s->r[t->first + k] + length * rise[k];
    if (!smooth(&s->smoothing, t, s->moved, &s->local)) return INFINITY;
    for (int k = 0; k < t->count; k++) sum += s->p->weights[z] * s->local.tilts[k] * rise[k];
  }
  return sum +
         kinks_slope(s->smoothing.mu, s->p->terms, s->kinks, s->p->weights, s->r, s->rise, length);
}

/* Where the slope has nearly vanished: secants and halvings take turns. */
static double step_length(path *s, double first_slope) {
  double low = 0, high = INFINITY, at_low = first_slope, at_high = INFINITY, length = 1;
  for (int probe = 0; probe < MOST_PROBES && first_slope < 0; probe++) {
    const double slope = slope_along(s, length);
    if (fabs(slope) <= -0.2 * first_slope) return length;
    if (slope < 0)
      low = length, at_low = slope;
    else
      high = length, at_high = slope;
    const double secant = probe % 2 || !isfinite(at_high) ? 0.5 : at_low / (at_low - at_high);
    length = isinf(high) ? 2 * length : low + secant * (high - low);
  }
  return low;
}

/* The pieces are moved and not evaluated again, so that rounding does not jolt them. */
static bool advance(path *s, double length) {
  if (length == 0) return false;
  s->short_steps += length < 0.3;
  add_scaled(s->x, length, s->step, s->dim);
  for (int k = 0; k < s->p->pieces; k++) s->r[k] += length * s->rise[k];
  return true;
}

/* Each piece of a term, and each face of the ball, costs about mu. */
static bool fine_enough(const path *s, double accuracy) {
  double value = 0, size = 0, pieces = 2 * s->dim;
  for (int z = 0; z < s->p->outcomes - 1; z++) {
    const term *t = s->p->terms + z;
    const double loss = term_of_pieces(&s->p->ball, t, s->r + t->first);
    const double at_zero = term_of_pieces(&s->p->ball, t, s->p->offsets + t->first);
    pieces += s->p->weights[z] * t->count;
    value += s->p->weights[z] * loss;
    size += s->p->weights[z] * (fabs(loss - t->offset) + fabs(at_zero - t->offset));
  }
  const double start = s->smoothing.start, mu = s->smoothing.mu / 3;
  return mu * fmax(1, pieces / 25) <= accuracy * fmin(fabs(value), start) ||
         mu <= 1e-15 * fmin(size, start);
}

/* Newton's method at this mu, until it promises at most `tolerance` times mu. */
static bool centre(path *s, double tolerance) {
  for (int steps = 0;; steps++) {
    const double fall = newton_step(s);
    if (fall <= tolerance * s->smoothing.mu) return true;
    if (steps == MOST_STEPS) return false;
    set_rises(s);
    if (!advance(s, step_length(s, -fall))) return false;
  }
}

static void copy_place(const path *s, double *x, double *r, const double *from_x,
                       const double *from_r) {
  memcpy(x, from_x, (size_t)s->dim * sizeof *x);
  memcpy(r, from_r, (size_t)s->p->pieces * sizeof *r);
}

/* Newton's method is fast once it promises less than the lightest term's share of mu. Where
   rounding keeps it from that, the stage before is the last. */
static void follow(path *s, double accuracy) {
  double share = 1, *x = doubles(s->dim), *r = doubles(s->p->pieces);
  for (int z = 0; z < s->p->outcomes; z++) share = fmin(share, s->p->weights[z]);
  share = fmax(share, 1e-3 / s->p->outcomes);
  const double tolerance = s->p->outcomes > MANY_TERMS ? 4 * share : share / 4;
  centre(s, tolerance);
  for (int stage = 0; stage < MOST_STAGES && !fine_enough(s, accuracy); stage++) {
    const smoothing before = s->smoothing;
    copy_place(s, x, r, s->x, s->r);
    next_stage(s);
    set_rises(s);
    advance(s, step_length(s, slope_along(s, 0)));
    if (centre(s, tolerance) || centre(s, 4 * share)) continue;
    copy_place(s, s->x, s->r, x, r);
    s->smoothing = before;
    break;
  }
  centre(s, 1e-3 * share);
  free(x);
  free(r);
}

/* As they would be after the last Newton step, where they balance. */
static void export_term(path *s, const term *t, double *tilts) {
  const derivatives *d = &s->local;
  const double *rise = s->rise + t->first;
  smooth(&s->smoothing, t, s->r + t->first, &s->local);
  const double common = d->base < 0 ? 0 : rise[d->base];
  double bent = 0;
  for (int k = 0; d->twist != 0 && k < t->count; k++) bent += d->bends[k] * (rise[k] - common);
  for (int k = 0; k < t->count; k++)
    tilts[k] = d->tilts[k] + d->curves[k] * (rise[k] - common) +
               (d->twist != 0 ? d->twist * bent * d->bends[k] : 0);
}

static void export_tilts(path *s, const population *all, const double *weights, double *tilts) {
  const term *t = s->p->terms;
  set_rises(s);
  for (int z = 0; z < all->outcomes; z++)
    if (weights[z] > 0) export_term(s, t++, tilts + all->terms[z].first);
  export_term(s, t, tilts + all->pieces);
  for (int i = 0; i < s->dim; i++) tilts[all->pieces + i] /= all->ball.radius;
}

static void export_point(const path *s, double *x) {
  const ball *in = &s->p->ball;
  memcpy(x, s->x, (size_t)s->dim * sizeof *x);
  gram_backward(&s->whitening, x);
  const double reach = ball_norm(in, x) / (in->radius * (1 - 1e-13));
  for (int i = 0; i < s->dim; i++)
    x[i] = isfinite(reach) && isfinite(x[i]) ? x[i] / fmax(1, reach) : 0;
}

double solve(const population *p, const double *weights, double accuracy, double *x,
             double *tilts) {
  const int d = p->ball.dim;
  path s = {.p = weighed_terms(p, weights), .dim = d};
  const double first = first_mu(s.p), start = first > 0 ? first : 1;
  int widest = 0;
  for (int z = 0; z < s.p->outcomes; z++)
    widest = s.p->terms[z].count > widest ? s.p->terms[z].count : widest;
  s.kinks = like_kinks(s.p);
  s.smoothing = (smoothing){&p->ball, start, start, start};
  s.whitening = gram_new(d);
  s.hessian = gram_new(d);
  double **const arrays[] = {
      &s.x,     &s.gradient, &s.step,        &s.row,          &s.bend,
      &s.moved, &s.nudged,   &s.local.tilts, &s.local.curves, &s.local.bends};
  const size_t count = sizeof arrays / sizeof *arrays;
  for (size_t i = 0; i < count; i++) *arrays[i] = doubles(widest);
  s.r = memcpy(doubles(s.p->pieces), s.p->offsets, (size_t)s.p->pieces * sizeof(double));
  s.rise = doubles(s.p->pieces);
  s.tilts = doubles(s.kinks);
  s.curves = doubles(s.kinks);

  whiten(&s);
  follow(&s, accuracy);
  if (tilts) export_tilts(&s, p, weights, tilts);
  export_point(&s, x);

  for (size_t i = 0; i < count; i++) free(*arrays[i]);
  free(s.r);
  free(s.rise);
  free(s.tilts);
  free(s.curves);
  gram_free(&s.whitening);
  gram_free(&s.hessian);
  population_free(s.p);
  return population_risk(p, weights, x);
}
