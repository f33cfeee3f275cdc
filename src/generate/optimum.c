/* Problems built from their optimum: first x* and the subgradients there, then losses that have
   them. Outcome 0 takes the subgradient that makes x* a minimiser. */
#include "losses.h"
#include "problems.h"
#include <math.h>

typedef struct {
  bool overfit;   /* small subgradients, and only the last loss, a cone, curves up to x */
  bool collinear; /* so that every dual norm is rational */
  bool steep;     /* outcome 1 is a rare, steep hinge at the boundary, so that c is far below L */
  bool inside;    /* x* is not on the sphere */
  loss_style styles[MOST_OUTCOMES];
} recipe;

/* The power of two that brings a vector of [-1, 1]^d to a dual norm of at most 1. */
static double noise_unit(geometry in) {
  const double exponent = in.kind == NORM_L1   ? 0
                          : in.kind == NORM_L2 ? 0.5
                          : in.kind == NORM_LP ? 1 - 1 / in.exponent
                                               : 1;
  return ldexp(1, -(int)ceil(exponent * ilogb(2 * in.dim - 1)));
}

static void fill_weights(const problem_plan *plan, const recipe *how, column *p, int m) {
  chooser *c = plan->choices;
  const double first = ldexp(1, -pick(c, 1, 3)), rare = ldexp(1, -pick(c, 4, 10));
  const int set = how->steep ? 2 : 1;
  p[0] = every(m == 1 ? 1 : first);
  if (how->steep) p[1] = every(rare);
  fill_shares(c, plan->sections + set, m - set, 1 - first - (how->steep ? rare : 0), p + set);
}

/* The claims are tight opposite x*. On a grid, equal divergences are exactly equal. */
static void fill_point(chooser *c, geometry in, const column *boundary, column *x) {
  static const double strays[] = {0, 0, 2, 1.0 / 16};
  const column reach = signed_dial(c, SHORT);
  const double stray = strays[pick(c, 0, 3)];
  for (int i = 0; i < in.dim; i++) x[i] = -reach * boundary[i];
  if (stray == 0) return;
  add_noise(c, stray, x, in.dim);
  const column scale = 1 / column_max(every(1), estimate_norm(in, x) * (1 + 0x1p-12));
  for (int i = 0; i < in.dim; i++)
    x[i] = column_round(x[i] * scale - column_sign(x[i]) * 0x1p-17, 0x1p-16);
}

/* G is -pull times the normal. */
static void fill_losses(const problem_plan *plan, const recipe *how, const sketch *s,
                        const batch *b, column pull) {
  const int d = plan->in.dim;
  column *row = b->columns, *p = row + b->at.weights, *first = row + b->at.subgradients;
  const double size = how->overfit ? ldexp(1, -pick(s->choices, 7, 18)) : 1, share = 1 / p[0][0];
  for (int i = 0; i < d; i++) first[i] = -size * share * pull * s->normal[i];
  for (int z = 1; z < b->shape.outcomes; z++) {
    column *g = first + (ptrdiff_t)z * d;
    enter(s->choices, plan->sections[z]);
    fill_slope(s, g);
    for (int i = 0; how->overfit && i < d; i++) g[i] *= size;
    for (int i = 0; how->steep && z == 1 && i < d; i++) g[i] = s->normal[i] * (0.25 / p[1][0]);
    fill_loss(s, how->styles[z], b->losses + z, row, g, true);
    for (int i = 0; i < d; i++) first[i] -= share * p[z] * g[i];
  }
  enter(s->choices, plan->sections[0]);
  fill_loss(s, how->styles[0], b->losses, row, first, false);
}

static void fill_problem(const problem_plan *plan, const recipe *how, const batch *b) {
  static const double noises[] = {0, 0, 1, 1.0 / 16};
  chooser *c = plan->choices;
  column *minimizer = b->columns + b->at.minimizer;
  enter(c, ABOUT_POINT);
  const column depth = column_min(dial(c, SHORT), every(1 - 0x1p-8));
  const double leans = sometimes(c) && !how->inside;
  const column lean = leans * dial(c, how->overfit ? SHORT : LONG);
  const column pull = lean + maybe_too_small(c) - 1;
  fill_point(c, plan->in, minimizer, b->columns + b->at.point);
  for (int i = 0; how->inside && i < plan->in.dim; i++) minimizer[i] *= depth;
  enter(c, ABOUT_PLAN);
  const double noise = noises[pick(c, 0, 3)] * (how->collinear ? 0 : noise_unit(plan->in));
  const bool kinked = sometimes(c) || how->overfit;
  const bool at_point = rarely(c, 8) || how->overfit;
  const column *point = b->columns + b->at.point, *normal = b->columns + b->at.probe;
  const sketch s = {c, plan->in, minimizer, point, normal, noise, kinked, at_point};
  fill_weights(plan, how, b->columns + b->at.weights, b->shape.outcomes);
  enter(c, ABOUT_PLAN);
  fill_losses(plan, how, &s, b, pull);
}

batch *problem_from_optimum(problem_plan *plan) {
  chooser *c = plan->choices;
  const statement_id id = plan->wanted->id;
  const bool rounded = plan->in.kind == NORM_L2 || plan->in.kind == NORM_LP;
  recipe how = {.overfit = wants_overfitting(id), .collinear = id == CONTRACTION && rounded};
  const int most = statements[id].exponential ? 4 : MOST_OUTCOMES;
  const int m = pick_outcomes(c, how.overfit ? 2 : 1, most, plan->sections);
  enter(c, ABOUT_PLAN);
  how.steep = rarely(c, id == CONTRACTION ? 2 : 4) && m > 2 && !how.overfit;
  how.inside = rarely(c, 3) && !how.steep;
  const int most_curved = pick(c, 0, 3) == 0 ? LINEAR : how.collinear ? HINGE : QUADRATIC;
  loss_shape losses[MOST_OUTCOMES];
  for (int z = 0; z < m; z++) {
    enter(c, plan->sections[z]);
    how.styles[z] = (loss_style)pick(c, LINEAR, most_curved);
    if (how.steep && z == 1) how.styles[z] = HINGE;
    if (how.overfit)
      how.styles[z] = z == m - 1 ? DISTANCE : how.styles[z] == MAX_AFFINE ? MAX_AFFINE : LINEAR;
    losses[z] = pick_loss_shape(c, how.styles[z]);
  }
  batch *b = start_problem(plan, losses, m);
  fill_problem(plan, &how, b);
  return b;
}
