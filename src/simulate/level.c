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

/* The miss compares roots, which makes it linear in time where F is quadratic. */
static waypoint go(const level *l, const double *direction, double time, double *x) {
  const ball *in = &l->of->ball;
  for (int i = 0; i < in->dim; i++) x[i] = l->minimizer[i] + time * direction[i];
  const double outside = ball_norm(in, x) / in->radius;
  for (int i = 0; outside > 1 && i < in->dim; i++) x[i] /= outside;
  const double risk = population_risk(l->of, l->of->weights, x) - l->minimum;
  return (waypoint){time, sqrt(fmax(0, risk / l->excess)) - 1 - (CLEARANCE + OVERSHOOT) / 4};
}

static bool is_at_level(waypoint w) { return fabs(w.miss) <= (OVERSHOOT - CLEARANCE) / 4; }

/* False position, with the Illinois rule. */
static void close_in(const level *l, const double *direction, waypoint low, waypoint high,
                     double *x) {
  for (int step = 0, last_side = 0; step < MOST_STEPS; step++) {
    const double time = (low.time * high.miss - high.time * low.miss) / (high.miss - low.miss);
    const waypoint next = go(l, direction, time, x);
    if (is_at_level(next)) return;
    const int side = next.miss > 0 ? 1 : -1;
    if (side == last_side) (side > 0 ? &low : &high)->miss /= 2;
    *(side > 0 ? &high : &low) = next;
    last_side = side;
  }
  go(l, direction, high.time, x);
}

bool level_reach(const level *l, double *x) {
  const ball *in = &l->of->ball;
  double *direction = zeroed((size_t)in->dim, sizeof *direction);
  for (int i = 0; i < in->dim; i++) direction[i] = x[i] - l->minimizer[i];
  const double length = ball_norm(in, direction) / in->radius;
  waypoint low = {0, -1}, high = go(l, direction, 1, x);
  while (high.miss < 0 && !is_at_level(high) && length > 1e-100 && high.time * length < FARTHEST) {
    low = high;
    high = go(l, direction, low.time * fmin(MOST_GROWTH, 1.5 / pow(1 + low.miss, 2)), x);
  }
  if (high.miss > 0 && !is_at_level(high)) close_in(l, direction, low, high, x);
  free(direction);
  return high.miss > 0 || is_at_level(high);
}

void level_normal(const level *l, const double *x, double *normal) {
  const population *p = l->of;
  const smoothing slight = {&p->ball, 1e-4 * l->excess, l->excess};
  size_t widest = 0;
  for (const term *t = p->terms; t < p->terms + p->outcomes; t++)
    widest = (size_t)t->count > widest ? (size_t)t->count : widest;
  double *pieces = zeroed(4 * widest, sizeof *pieces);
  derivatives d = {pieces + widest, pieces + 2 * widest, pieces + 3 * widest, 0, 0};
  memset(normal, 0, (size_t)p->ball.dim * sizeof *normal);
  for (int z = 0; z < p->outcomes; z++) {
    const term *t = p->terms + z;
    for (int k = 0; k < t->count; k++) pieces[k] = piece_at(p, t->first + k, x);
    smooth(&slight, t, pieces, &d);
    for (int k = 0; k < t->count; k++) {
      const double *slope = piece_slope(p, t->first + k);
      for (int i = 0; i < p->ball.dim; i++) normal[i] += p->weights[z] * d.tilts[k] * slope[i];
    }
  }
  free(pieces);
}
