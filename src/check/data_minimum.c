/* The minimum of a dataset, from both sides. The lower side loses the radius times whatever the
   subgradients fail to cancel, so in a large ball they are trimmed until they do cancel. */
#include "../engine/memory.h"
#include "../propose/rough.h"
#include "../solve/gram.h"
#include "../solve/solver.h"
#include "steps.h"
#include <math.h>
#include <string.h>

enum { MOST_PRECISE_PASSES = 5, MOST_RETRIES = 8, LIMIT_DIGITS = 6 };

/* A tilt within this share of an end of its range belongs there. */
static const double NEAR_END = 3e-6;

typedef struct {
  check *c;
  const row_groups *groups;
  const population *p; /* of the groups */
  double *weights, *tilts, *trims, *pull;
  double scale; /* the mean loss at 0 */
} proposal;

static double room_of(const term *t, double tilt) {
  return fmax(0, fmin(tilt - t->low, t->high - tilt));
}

/* The logistic loss has no tangent at either end. */
static void clamp_tilts(const proposal *at) {
  for (int z = 0; z < at->p->outcomes; z++) {
    const term *t = at->p->terms + z;
    const bool open = t->kind == TERM_LOGISTIC;
    at->tilts[z] = fmax(open ? 1e-300 : t->low, fmin(open ? 1 - 0x1p-50 : t->high, at->tilts[z]));
  }
}

/* Past the end, which need not be a double: the proved code brings it back exactly. */
static void snap_tilts(const proposal *at) {
  for (int z = 0; z < at->p->outcomes; z++) {
    const term *t = at->p->terms + z;
    const double tilt = at->tilts[z], range = t->high - t->low;
    if (t->kind == TERM_LOGISTIC || room_of(t, tilt) > NEAR_END * range) continue;
    const bool upper = tilt > t->low + range / 2;
    const double moved = (upper ? t->high : t->low) - tilt, *slope = piece_slope(at->p, z);
    for (int i = 0; i < at->p->ball.dim; i++) at->pull[i] += at->p->weights[z] * moved * slope[i];
    at->tilts[z] = upper ? t->high + range : t->low - range;
  }
}

/* The least change, weighed by each tilt's room, that leaves no pull but what the ball
   cancels. */
static void trim_tilts(const proposal *at, const gram *rooms) {
  const double *push = at->tilts + at->p->pieces;
  for (int i = 0; i < at->p->ball.dim; i++) at->pull[i] += push[i];
  gram_solve(rooms, at->pull);
  for (int z = 0; z < at->p->outcomes; z++) {
    const double room = room_of(at->p->terms + z, at->tilts[z]);
    const double trim = room * dot_of(piece_slope(at->p, z), at->pull, at->p->ball.dim);
    if (isfinite(at->trims[z] - trim)) at->trims[z] -= trim;
  }
}

static row_findings examine(const proposal *at, const examiner *on) {
  check *c = at->c;
  const row_findings found =
      on->rows(c->data, at->groups, &(row_proposal){at->weights, at->tilts, at->trims}, at->pull);
  c->minimum = intersection(c->minimum, found.minimum);
  c->narrow = is_narrow(c->minimum, at->scale);
  return found;
}

static void refine(proposal *at) {
  const population *p = at->p;
  at->trims = zeroed((size_t)p->outcomes, sizeof *at->trims);
  snap_tilts(at);
  gram rooms = gram_new(p->ball.dim);
  for (int z = 0; z < p->outcomes; z++)
    gram_add(&rooms, p->weights[z] * room_of(p->terms + z, at->tilts[z]), piece_slope(p, z));
  gram_factor(&rooms, 0);
  double width = INFINITY;
  for (int pass = -1; pass < MOST_PRECISE_PASSES && !at->c->narrow; pass++) {
    trim_tilts(at, &rooms);
    const enclosure e = examine(at, pass < 0 ? fastest_examiner() : &examiner_mpfr).minimum;
    if (pass > 0 && at->c->minimum.lo > 0 && !(e.hi - e.lo < width / 2)) break;
    width = e.hi - e.lo;
  }
  gram_free(&rooms);
}

static void take_limits(check *c, row_findings found) {
  set_rounded(c->bound, found.bound, LIMIT_DIGITS, MPFR_RNDU);
  mpq_inv(c->lipschitz, c->data->radius);
  const double lipschitz = enclosure_scaled((enclosure){0, found.lipschitz}, c->lipschitz).hi;
  set_rounded(c->lipschitz, lipschitz, LIMIT_DIGITS, MPFR_RNDU);
}

/* Returns the norm of the weights that it has tried. */
static double attempt(check *c, const row_groups *groups, const population *p) {
  const size_t dim = (size_t)c->dim, rows = (size_t)p->outcomes;
  double *memory = zeroed(3 * dim + rows, sizeof *memory);
  proposal at = {c, groups, p, .weights = memory, .pull = memory + dim, .tilts = memory + 2 * dim};
  at.scale = population_risk(p, p->weights, at.weights);
  solve(p, p->weights, 1e-11, at.weights, at.tilts);
  clamp_tilts(&at);
  const double earlier = c->minimum.hi, length = ball_norm(&p->ball, at.weights);
  take_limits(c, examine(&at, fastest_examiner()));
  if (!c->narrow) refine(&at);
  if (c->minimum.hi < earlier) memcpy(c->minimizer, at.weights, dim * sizeof *c->minimizer);
  free(at.trims);
  free(memory);
  return length;
}

/* Where columns are dependent, the solver drifts far into a large ball and its weights cancel. A
   smaller ball stops that; the certificate is still for the true one. */
void examine_data(check *c) {
  row_groups groups = row_groups_of(c->data);
  population *p = population_of_groups(c->data, &groups);
  c->minimizer = zeroed((size_t)c->dim, sizeof(double));
  double length = attempt(c, &groups, p);
  c->on_boundary = length > p->ball.radius * (1 - 1e-4);
  for (int retry = 0;
       retry < MOST_RETRIES && !c->narrow && length > 0 && length < p->ball.radius / 1.01;
       retry++) {
    p->ball.radius = length / 100;
    length = attempt(c, &groups, p);
  }
  population_free(p);
  row_groups_free(&groups);
}
