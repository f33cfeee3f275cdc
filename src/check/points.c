#include "points.h"
#include "../engine/memory.h"
#include "../propose/rationals.h"
#include "../solve/solver.h"
#include "steps.h"
#include <math.h>
#include <stddef.h>
#include <string.h>

enum { MOST_DIRECTIONS = 64, HALVINGS = 50 };

static const double INSIDE = 1 - 1e-9;

static double *vector_for(const population *p) {
  return zeroed((size_t)p->ball.dim, sizeof(double));
}

static double *sample_shares(const batch *b) {
  double *shares = zeroed((size_t)b->shape.outcomes, sizeof *shares), size = 0;
  for (int z = 0; z < b->shape.outcomes; z++) size += b->counts[z];
  for (int z = 0; z < b->shape.outcomes; z++) shares[z] = b->counts[z] / size;
  return shares;
}

/* G, less G^ if there are shares. Free it. */
static double *gradient_gap(const batch *b, const population *p, const double *shares) {
  double *gap = vector_for(p);
  for (int z = 0, at = b->at.subgradients; z < p->outcomes; z++)
    for (int i = 0; i < p->ball.dim; i++)
      gap[i] += (p->weights[z] - (shares ? shares[z] : 0)) * row_estimate(b, at++);
  return gap;
}

static int corner_count(const population *p) {
  const int directions = 1 + p->ball.dim + p->pieces;
  return 2 * (directions < MOST_DIRECTIONS ? directions : MOST_DIRECTIONS);
}

/* The ends of the ball along `first`, the slopes and the axes, in both senses. */
static void set_corner(const population *p, const double *first, int index, double *x) {
  const int piece = index / 2 - 1;
  double *axis = vector_for(p);
  if (piece >= p->pieces) axis[piece - p->pieces] = 1;
  ball_extreme(&p->ball, piece < 0 ? first : piece < p->pieces ? piece_slope(p, piece) : axis, x);
  for (int i = 0; index % 2 && i < p->ball.dim; i++) x[i] = -x[i];
  free(axis);
}

static void set_inside(mpq_ptr to, double *x, int dim) {
  for (int i = 0; i < dim; i++) x[i] *= INSIDE;
  set_point(to, x, dim, 1e-13);
}

bool find_flaw(batch *b, const population *p) {
  double *gradient = gradient_gap(b, p, NULL), *x = vector_for(p);
  bool found = hypothesis_test(b, HYPOTHESIS_SETTING) == NO;
  for (int index = 0; index < corner_count(p) && !found; index++) {
    set_corner(p, gradient, index, x);
    set_inside(b->rationals + b->at.point, x, p->ball.dim);
    found = fastest_examiner()->test(b, HYPOTHESIS_SETTING) == NO;
  }
  free(gradient);
  free(x);
  return found;
}

void propose_rep_probe(batch *b, const population *p) {
  double *shares = sample_shares(b), *gap = gradient_gap(b, p, shares), *x = vector_for(p);
  ball_extreme(&p->ball, gap, x);
  set_inside(b->rationals + b->at.probe, x, p->ball.dim);
  free(shares);
  free(gap);
  free(x);
}

typedef struct {
  const population *p;
  const double *shares, *minimizer;
  double ceiling; /* of the sample's risk */
  double *between, *worst, worst_risk;
} ray_search;

static void set_between(const ray_search *s, const double *end, double share, double *x) {
  for (int i = 0; i < s->p->ball.dim; i++) x[i] = (1 - share) * s->minimizer[i] + share * end[i];
}

/* Both risks are convex, so the last point of the segment that the sample accepts is its worst. */
static void try_segment(ray_search *s, const double *end) {
  double low = 0, high = 1;
  if (population_risk(s->p, s->shares, end) <= s->ceiling) low = 1;
  for (int step = 0; step < HALVINGS && low < high; step++) {
    set_between(s, end, (low + high) / 2, s->between);
    *(population_risk(s->p, s->shares, s->between) <= s->ceiling ? &low : &high) = (low + high) / 2;
  }
  set_between(s, end, low, s->between);
  const double risk = population_risk(s->p, s->p->weights, s->between);
  if (!(risk > s->worst_risk)) return;
  s->worst_risk = risk;
  memcpy(s->worst, s->between, (size_t)s->p->ball.dim * sizeof *s->worst);
}

static bool is_accepted_on(const examiner *on, const batch *b, double slack) {
  const figures at = on->figures(b);
  return at.point_norm.hi <= 1 && at.empirical_excess.hi <= slack;
}

static bool is_accepted(const batch *b, double slack) {
  return is_accepted_on(fastest_examiner(), b, slack) ||
         is_accepted_on(exact_examiner(b), b, slack);
}

/* Simple fractions can meet a tie exactly. If they overshoot, it steps back. */
static void set_worst(batch *b, const ray_search *s, double slack) {
  mpq_ptr point = b->rationals + b->at.point;
  set_point(point, s->worst, b->shape.dim, 1e-13);
  if (is_accepted(b, slack)) return;
  set_between(s, s->worst, 1 - 1e-6, s->between);
  set_inside(point, s->between, b->shape.dim);
  if (is_accepted(b, slack)) return;
  if (b->surds) /* the point is printed as fractions, so it cannot be x* itself */
    set_inside(point, memcpy(s->between, s->minimizer, (size_t)b->shape.dim * sizeof(double)),
               b->shape.dim);
  else
    rationals_copy(point, b->rationals + b->at.minimizer, b->shape.dim);
}

void propose_worst_point(batch *b, const population *p, double slack) {
  double *shares = sample_shares(b), *gap = gradient_gap(b, p, shares), *end = vector_for(p);
  double *minimizer = row_estimates(b, b->at.minimizer, p->ball.dim);
  ray_search s = {p,
                  shares,
                  minimizer,
                  population_risk(p, shares, minimizer) + slack,
                  vector_for(p),
                  vector_for(p),
                  -INFINITY};
  for (int index = 0; index < corner_count(p); index++) {
    set_corner(p, gap, index, end);
    try_segment(&s, end);
  }
  solve(p, shares, 1e-6, end, NULL);
  try_segment(&s, end);
  set_worst(b, &s, slack);
  double *const vectors[] = {shares, gap, end, minimizer, s.between, s.worst};
  for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++) free(vectors[i]);
}
