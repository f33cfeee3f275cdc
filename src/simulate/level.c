#include "level.h"
#include "../engine/memory.h"
#include "../solve/smoothing.h"
#include <math.h>
#include <string.h>

enum { MOST_STEPS = 100, FARTHEST = 64, MOST_GROWTH = 16 };

/* A point is taken between these two shares above the excess: clear of rounding, and no further. */
static const double CLEARANCE = 1e-7, OVERSHOOT = 1e-4;

typedef struct {
  double time, miss;
} waypoint;

/* With each piece's slope against x* and the direction, a point costs no products of vectors. */
typedef struct {
  const level *level;
  double *direction, *rates, *pieces;
} ray;

/* The miss compares roots, which makes it linear in time where F is quadratic. */
static waypoint go(const ray *along, double time, double *x) {
  const level *l = along->level;
  const population *p = l->of;
  for (int i = 0; i < p->ball.dim; i++) x[i] = l->minimizer[i] + time * along->direction[i];
  const double inward = 1 / fmax(1, ball_norm(&p->ball, x) / p->ball.radius);
  for (int i = 0; i < p->ball.dim; i++) x[i] *= inward;
#pragma omp simd
  for (int k = 0; k < p->pieces; k++)
    along->pieces[k] = inward * (l->heights[k] + time * along->rates[k]) + p->offsets[k];
  const double risk = risk_of_pieces(p, l->kinks, along->pieces);
  const double share = fmax(0, (risk - l->minimum) / l->excess);
  return (waypoint){time, sqrt(share) - 1 - (CLEARANCE + OVERSHOOT) / 4};
}

static bool is_at_level(waypoint w) { return fabs(w.miss) <= (OVERSHOOT - CLEARANCE) / 4; }

/* False position, with the Illinois rule. */
static void close_in(const ray *along, waypoint low, waypoint high, double *x) {
  for (int step = 0, last_side = 0; step < MOST_STEPS; step++) {
    const double time = (low.time * high.miss - high.time * low.miss) / (high.miss - low.miss);
    const waypoint next = go(along, time, x);
    if (is_at_level(next)) return;
    const int side = next.miss > 0 ? 1 : -1;
    if (side == last_side) (side > 0 ? &low : &high)->miss /= 2;
    *(side > 0 ? &high : &low) = next;
    last_side = side;
  }
  go(along, high.time, x);
}

static double *slopes_along(const level *l, int i) {
  return l->columns + (size_t)i * (size_t)l->of->pieces;
}

/* Adds each piece's slope against x. */
static void project(const level *l, const double *x, double *heights) {
  const int pieces = l->of->pieces;
  for (int i = 0; i < l->of->ball.dim; i++) {
    const double *column = slopes_along(l, i), along = x[i];
#pragma omp simd simdlen(4)
    for (int k = 0; k < pieces; k++) heights[k] += along * column[k];
  }
}

level level_of(const population *p, const double *minimizer, double excess) {
  const level l = {p,
                   minimizer,
                   population_risk(p, p->weights, minimizer),
                   excess,
                   like_kinks(p),
                   zeroed((size_t)p->pieces * (size_t)p->ball.dim, sizeof *l.columns),
                   zeroed((size_t)p->pieces, sizeof *l.heights)};
  for (int k = 0; k < p->pieces; k++)
    for (int i = 0; i < p->ball.dim; i++) slopes_along(&l, i)[k] = piece_slope(p, k)[i];
  project(&l, minimizer, l.heights);
  return l;
}

void level_free(level *l) {
  free(l->columns);
  free(l->heights);
}

bool level_reach(const level *l, double *x) {
  const ball *in = &l->of->ball;
  const size_t dim = (size_t)in->dim, pieces = (size_t)l->of->pieces;
  double *direction = zeroed(dim + 2 * pieces, sizeof *direction);
  const ray along = {l, direction, direction + dim, direction + dim + pieces};
  for (size_t i = 0; i < dim; i++) direction[i] = x[i] - l->minimizer[i];
  project(l, direction, along.rates);
  const double length = ball_norm(in, direction) / in->radius;
  waypoint low = {0, -1}, high = go(&along, 1, x);
  for (int step = 0; high.miss < 0 && !is_at_level(high); step++) {
    if (!(length > 1e-100 && high.time * length < FARTHEST)) break;
    low = high;
    high = go(&along, low.time * fmin(MOST_GROWTH, ldexp(1.05, step) / fabs(1 + low.miss)), x);
  }
  if (high.miss > 0 && !is_at_level(high)) close_in(&along, low, high, x);
  free(direction);
  return high.miss > 0 || is_at_level(high);
}

void level_normal(const level *l, const double *x, double *normal) {
  const population *p = l->of;
  const smoothing slight = {&p->ball, 1e-4 * l->excess, l->excess, l->excess};
  const size_t count = (size_t)p->pieces;
  double *pieces = zeroed(4 * count, sizeof *pieces), *tilts = pieces + count;
  double *curves = tilts + count, *bends = curves + count;
  memcpy(pieces, p->offsets, count * sizeof *pieces);
  project(l, x, pieces);
  smooth_kinks(slight.mu, p->terms, l->kinks, pieces, tilts, curves);
  for (int z = 0; z < l->kinks; z++) tilts[z] *= p->weights[z];
  for (int z = l->kinks; z < p->outcomes; z++) {
    const term *t = p->terms + z;
    smooth(&slight, t, pieces + t->first, &(derivatives){tilts + t->first, curves, bends, 0, 0});
    for (int k = t->first; k < t->first + t->count; k++) tilts[k] *= p->weights[z];
  }
  for (int i = 0; i < p->ball.dim; i++) normal[i] = dot_of(slopes_along(l, i), tilts, p->pieces);
  free(pieces);
}
