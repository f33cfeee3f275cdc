/* With a fractional count of raises the code's failure is smooth, and at least the true one. That
   finds the best distance roughly; the whole distances near it are then tried until it cannot win. */
#include "search.h"
#include "shortfall.h"
#include <float.h>
#include <tgmath.h>

enum { MOST_NEIGHBOURS = 400 }; /* on each side */

typedef struct {
  rough_goal goal;
  rough height, log_size, count;
} code;

static code code_at(rough_goal g, rough distance, bool smooth) {
  const rough d = g.dim, radius = distance - 1;
  const rough_tosses ball = {d, radius, 0.5L, d - radius, 0.5L, radius - d / 2};
  code c = {g, 2 * distance / d, -estimate_log_at_least(rough_flipped(ball)), 0};
  const rough tau = 1 - c.height;
  if (g.euclidean) c.log_size = fmax(c.log_size, -d / 2 * log(fmax(0.5L, 1 - tau * tau)));
  if (c.log_size < 40)
    c.log_size = log(smooth ? exp(c.log_size) + 1 : ceil(exp(c.log_size) - 1e-9L));
  return c;
}

/* Positive if some corner is unseen too often. */
static rough surplus_at_count(const code *c, rough n) {
  const rough p = c->goal.excess / c->height;
  if (p >= 1) return -INFINITY;
  const rough_tosses t = {n, c->count, p, n - c->count, 1 - p, c->count - n * p};
  const rough unseen = estimate_log_at_least(rough_flipped(t));
  const rough hazard = unseen < -50 ? unseen : log(-log1p(-exp(unseen)));
  return c->log_size + hazard - log(-log1p(-c->goal.delta));
}

static bool fails_at_count(rough n, void *context) { return surplus_at_count(context, n) > 0; }

static rough smooth_surplus(rough n, void *context) {
  code *c = context;
  c->count = n * c->goal.slack / c->height;
  return surplus_at_count(c, n);
}

static rough fewest_draws(const code *c) {
  return c->count == 0 ? 1 : ceil(c->count * c->height / c->goal.slack * (1 - 4 * LDBL_EPSILON));
}

static bool count_can_fail(rough count, void *context) {
  code *c = context;
  c->count = count;
  return (count == 0 || c->goal.slack > 0) && fails_at_count(fewest_draws(c), c);
}

/* The largest failing n above `known`, or `known`. */
static rough improve(code c, rough known) {
  const rough allowed = floor((known + 1) * c.goal.slack / c.height * (1 + 4 * LDBL_EPSILON));
  c.count = last_true(count_can_fail, &c, allowed);
  const rough start = fmax(known + 1, fewest_draws(&c));
  return fails_at_count(start, &c) ? last_true(fails_at_count, &c, start) : known;
}

/* Between the least distance whose height passes the excess, and d / 2. */
static rough distance_at(const rough_goal *g, double x) {
  const rough least = fmax(1, g->excess * g->dim / 2);
  return least + (g->dim / 2 - least) / (1 + exp((rough)-x));
}

typedef struct {
  rough_goal goal;
  rough latest; /* of the sizes found, which the next is near */
} quest;

static double smooth_badness(unsigned size, const double *x, double *unused, void *context) {
  (void)size, (void)unused;
  quest *q = context;
  const rough_goal *g = &q->goal;
  code c = code_at(*g, distance_at(g, *x), true);
  const rough gap = g->excess - g->slack;
  const rough most = 8 * (g->dim - log(g->delta)) * g->excess / (gap * gap);
  q->latest = boundary_of(smooth_surplus, &c,
                          (boundary_search){fmin(1, most / 2), most, q->latest, 1e-13L});
  return (double)-log(q->latest);
}

shortfall propose_code(rough_goal g, rough known) {
  shortfall found = {0, 0};
  if (g.dim < 2 || g.excess >= 1) return found;
  double x = -0.8;
  minimize(smooth_badness, &(quest){g, 0}, 1, &x, 0.5, 1e-6);
  const rough center = floor(distance_at(&g, x));
  for (int side = 0; side < 2; side++)
    for (int step = 0; step < MOST_NEIGHBOURS; step++) {
      const rough distance = side ? center + 1 + step : center - step;
      if (distance < 1 || distance > g.dim / 2) break;
      code smooth = code_at(g, distance, true);
      if (!(smooth_surplus(known + 1, &smooth) > 0)) break;
      const rough better = improve(code_at(g, distance, false), known);
      if (better > known) found = (shortfall){known = better, distance};
    }
  return found;
}
