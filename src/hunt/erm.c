/* Problems for Claims 4 to 9, built from their optimum: first x* and the subgradients there, then
   losses that have them. Outcome 0 takes the subgradient that makes x* a minimiser. */
#include "../engine/decide.h"
#include "../engine/memory.h"
#include "../propose/rep.h"
#include "generate.h"
#include "losses.h"
#include <math.h>

enum { MOST_OUTCOMES = 6 };

/* L, c and epsilon exceed their estimates by this factor, so that intervals confirm them. */
static const double ROOM = 1 + 0x1p-20;

typedef struct {
  statement_id id;
  bool euclidean;
  bool steep; /* outcome 1 is a rare, steep hinge at the boundary, so that c is far below L */
  geometry in;
  loss_style styles[MOST_OUTCOMES];
  double erm_slack, rep_bound;
  double *normal, *scratch;
} recipe;

/* The power of two that brings a random vector of [-1, 1]^d to a dual norm of about 1. */
static double unit_scale(geometry in, double *scratch) {
  for (int i = 0; i < in.dim; i++) scratch[i] = 1;
  return exp2(-ceil(log2(estimate_dual(in, scratch))));
}

static void fill_subgradients(const recipe *plan, const sketch *s, const batch *b, double *row,
                              double pull) {
  const int d = plan->in.dim, m = b->shape.outcomes;
  double *p = row + b->at.weights, *first = row + b->at.subgradients;
  for (int i = 0; i < d; i++) first[i] = -pull * plan->normal[i] / p[0];
  for (int z = 1; z < m; z++) {
    double *g = first + (ptrdiff_t)z * d;
    random_slope(s, g);
    for (int i = 0; plan->steep && z == 1 && i < d; i++) g[i] = plan->normal[i] / (4 * p[1]);
    random_loss(s, plan->styles[z], b->losses + z, row, g, true);
    for (int i = 0; i < d; i++) first[i] -= p[z] * g[i] / p[0];
  }
  random_loss(s, plan->styles[0], b->losses, row, first, false);
}

static void fill_weights(rng *r, const recipe *plan, double *p, int m) {
  p[0] = m == 1 ? 1 : ldexp(1, -random_between(r, 1, 3));
  if (plan->steep) p[1] = ldexp(1, -random_between(r, 6, 10));
  const int set = plan->steep ? 2 : 1;
  random_shares(r, p + set, m - set, 1 - p[0] - (plan->steep ? p[1] : 0));
}

/* The claims are tight at the point opposite x*. On a grid, equal divergences are exactly equal. */
static void fill_point(rng *r, const recipe *plan, const double *boundary, double *x) {
  const double stray = one_in(r, 2) ? 0 : one_in(r, 2) ? 1.0 / 16 : 4;
  for (int i = 0; i < plan->in.dim; i++) x[i] = stray * random_signed(r) - boundary[i];
  if (stray == 0) return;
  const double length = estimate_norm(plan->in, x) * ROOM + 0x1p-10;
  const double scale = (one_in(r, 2) ? 1 : random_fraction(r)) / length;
  for (int i = 0; i < plan->in.dim; i++) x[i] = trunc(x[i] * scale * 0x1p16) / 0x1p16;
}

static void fill_limits(const recipe *plan, const batch *b, double *row) {
  const int d = plan->in.dim, m = b->shape.outcomes;
  limits most = {0x1p-10, 0x1p-10};
  for (int z = 0; z < m; z++) {
    const limits own = estimate_limits(plan->in, b->losses + z, row);
    most = (limits){fmax(most.lipschitz, own.lipschitz * ROOM), fmax(most.bound, own.bound * ROOM)};
  }
  row[AT_LIPSCHITZ] = plan->euclidean ? 1 : most.lipschitz;
  row[AT_BOUND] = plan->euclidean ? 1 : most.bound;
  if (!plan->euclidean) return;
  const double root = exp2(-ceil(log2(fmax(most.lipschitz, most.bound)) / 2));
  for (int z = 0; z < m; z++) scale_loss(b->losses + z, row, d, root);
  for (int i = 0; i < m * d; i++) row[b->at.subgradients + i] *= root * root;
}

static double gradient_error(const recipe *plan, const batch *b, const double *row,
                             const double *q) {
  const int d = plan->in.dim;
  for (int i = 0; i < d; i++) {
    plan->scratch[i] = 0;
    for (int z = 0; z < b->shape.outcomes; z++)
      plan->scratch[i] += (q[z] - row[b->at.weights + z]) * row[b->at.subgradients + z * d + i];
  }
  return estimate_norm(plan->in, plan->scratch);
}

/* The least epsilon that meets both premises, and now and then one that does not. */
static void fill_epsilon(rng *r, const recipe *plan, const batch *b, double *row) {
  double q[MOST_OUTCOMES], excess = 0;
  estimate_frequencies(b, q);
  for (int z = 0; z < b->shape.outcomes; z++)
    excess += q[z] * (estimate_loss(plan->in, b->losses + z, row, row + b->at.point) -
                      estimate_loss(plan->in, b->losses + z, row, row + b->at.minimizer));
  const double for_erm = excess / plan->erm_slack;
  const double for_sample = plan->euclidean ? gradient_error(plan, b, row, q)
                                            : propose_rep_hints(b, row) / plan->rep_bound;
  const bool too_small = for_erm > 0x1p-20 && one_in(r, 32);
  row[AT_EPSILON] = too_small ? for_erm / 2 : fmax(for_erm, for_sample) * ROOM + 0x1p-30;
}

static void fill_erm(rng *r, const recipe *plan, const batch *b, double *row, double noise_unit) {
  double *minimizer = row + b->at.minimizer;
  row[AT_EXPONENT] = plan->in.exponent;
  random_boundary(r, plan->in, minimizer, plan->normal);
  fill_point(r, plan, minimizer, row + b->at.point);
  const bool inside = !plan->steep && one_in(r, 3);
  const double depth = inside ? random_fraction(r) * 15 / 16 : 1;
  for (int i = 0; i < plan->in.dim; i++) minimizer[i] *= depth;
  const double pull = inside || one_in(r, 2) ? 0 : random_fraction(r);
  const double noise = one_in(r, 2) ? 0 : one_in(r, 2) ? noise_unit / 16 : noise_unit;
  const sketch s = {r, plan->in, minimizer, plan->normal, noise, one_in(r, 2)};
  fill_weights(r, plan, row + b->at.weights, b->shape.outcomes);
  fill_subgradients(plan, &s, b, row, pull);
  fill_limits(plan, b, row);
  if (plan->id != CLAIM_6 && plan->id != CLAIM_7) fill_epsilon(r, plan, b, row);
}

static double printed_constant(statement_id id, int index) {
  return fastest_backend()->constant(id, &(choice){0}, index).hi;
}

bool is_euclidean_claim(statement_id id) { return id == CLAIM_4 || id == CLAIM_5 || id == CLAIM_6; }

batch *generate_erm(statement_id id, rng *r, int dim, int count) {
  const bool probability = id == CLAIM_6 || id == CLAIM_7;
  recipe plan = {.id = id, .euclidean = is_euclidean_claim(id)};
  plan.in = plan.euclidean ? (geometry){NORM_L2, 2, dim} : random_geometry(r, dim);
  if (probability && one_in(r, 32)) return generate_spike(r, plan.in, count);
  const int m = random_between(r, one_in(r, 16) ? 1 : 2, probability ? 4 : MOST_OUTCOMES);
  plan.steep = m > 2 && one_in(r, 4);
  plan.erm_slack = printed_constant(id, 1);
  plan.rep_bound = printed_constant(id, 2);

  const loss_style most_curved = one_in(r, 4) ? LINEAR : QUADRATIC;
  loss_shape losses[MOST_OUTCOMES];
  for (int z = 0; z < m; z++) {
    const loss_style style = (loss_style)random_between(r, LINEAR, (int)most_curved);
    plan.styles[z] = plan.steep && z == 1 ? HINGE : style;
    losses[z] = random_loss_shape(r, plan.styles[z]);
  }
  const shape s = {.family = FAMILY_ERM,
                   .norm = plan.in.kind,
                   .dim = dim,
                   .outcomes = m,
                   .samples = random_between(r, 1, m > 2 ? 24 / m : 64),
                   .losses = losses};
  batch *b = batch_new(&s, count, OF_DOUBLES);
  if (!b) return NULL;
  b->counts[0] = 0;
  for (int j = 0; j < s.samples; j++) b->counts[random_between(r, 0, m - 1)]++;

  plan.normal = zeroed(2 * (size_t)dim, sizeof *plan.normal);
  plan.scratch = plan.normal + dim;
  const double noise_unit = unit_scale(plan.in, plan.scratch);
  for (int index = 0; index < count; index++)
    fill_erm(r, &plan, b, batch_row(b, index), noise_unit);
  free(plan.normal);
  return b;
}
