/* Problems built from their optimum: first x* and the subgradients there, then losses that have
   them. Outcome 0 takes the subgradient that makes x* a minimiser. */
#include "../engine/decide.h"
#include "../engine/memory.h"
#include "accuracy.h"
#include "generate.h"
#include "losses.h"
#include <math.h>

enum { MOST_OUTCOMES = 6 };

typedef struct {
  statement_id id;
  demands wanted;
  bool overfit;   /* small subgradients, and the only curved loss is never drawn */
  bool collinear; /* so that every dual norm is rational */
  bool steep;     /* outcome 1 is a rare, steep hinge at the boundary, so that c is far below L */
  geometry in;
  loss_style styles[MOST_OUTCOMES];
  double *normal;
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
  const double size = plan->overfit ? ldexp(1, -random_between(s->random, 10, 18)) : 1;
  for (int i = 0; i < d; i++) first[i] = -size * pull * plan->normal[i] / p[0];
  for (int z = 1; z < m; z++) {
    double *g = first + (ptrdiff_t)z * d;
    random_slope(s, g);
    for (int i = 0; plan->overfit && i < d; i++) g[i] *= size;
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
  row[AT_LIPSCHITZ] = plan->wanted.euclidean ? 1 : most.lipschitz;
  row[AT_BOUND] = plan->wanted.euclidean ? 1 : most.bound;
  if (!plan->wanted.euclidean) return;
  const double root = exp2(-ceil(log2(fmax(most.lipschitz, most.bound)) / 2));
  for (int z = 0; z < m; z++) scale_loss(b->losses + z, row, d, root);
  for (int i = 0; i < m * d; i++) row[b->at.subgradients + i] *= root * root;
}

/* The steps of the theorems bite when the excess risk is a little above their multiple of
   epsilon. */
static void fill_accuracy(rng *r, const recipe *plan, const batch *b, double *row) {
  if (plan->id == SUBGRADIENT_SUM) fill_sum_subgradient(r, b, row);
  if (plan->wanted.erm_slack > 0) fill_least_epsilon(r, &plan->wanted, b, row);
  if (!plan->overfit) return;
  const double usual = plan->id == NET_ROUNDING ? 40 : 35;
  if (!one_in(r, 4))
    raise_epsilon_to_excess(one_in(r, 8) ? random_between(r, 12, 35) : usual, b, row);
  if (plan->id == NET_ROUNDING) fill_net_point(b, row);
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
  const double noise = plan->collinear || one_in(r, 2) ? 0
                       : one_in(r, 2)                  ? noise_unit / 16
                                                       : noise_unit;
  const sketch s = {r, plan->in, minimizer, plan->normal, noise, one_in(r, 2) || plan->overfit};
  fill_weights(r, plan, row + b->at.weights, b->shape.outcomes);
  fill_subgradients(plan, &s, b, row, pull);
  fill_limits(plan, b, row);
  fill_accuracy(r, plan, b, row);
}

static double printed_constant(statement_id id, int index) {
  return fastest_backend()->constant(id, &(choice){0}, index).hi;
}

/* With no slack, the statement reads no sample or finds its own epsilon. */
static demands demands_of(statement_id id) {
  const bool euclidean = is_euclidean(id);
  if (id == NET_ROUNDING) return (demands){euclidean, 1, INFINITY};
  if (id == THEOREM_1_INCLUSION || id == THEOREM_2_INCLUSION) return (demands){euclidean, 5, 2};
  if (id != CLAIM_4 && id != CLAIM_5 && id != CLAIM_8 && id != CLAIM_9)
    return (demands){euclidean, 0, 0};
  return (demands){euclidean, printed_constant(id, 1), printed_constant(id, 2)};
}

static void choose_styles(rng *r, recipe *plan, int m) {
  const loss_style most_curved = one_in(r, 4) ? LINEAR : plan->collinear ? HINGE : QUADRATIC;
  for (int z = 0; z < m; z++) {
    const loss_style style = (loss_style)random_between(r, LINEAR, (int)most_curved);
    plan->styles[z] = plan->steep && z == 1 ? HINGE : style;
    if (plan->overfit) plan->styles[z] = z == m - 1 ? DISTANCE : LINEAR;
  }
}

batch *generate_erm(statement_id id, rng *r, int dim, int count) {
  const bool probability = id == CLAIM_6 || id == CLAIM_7;
  recipe plan = {.id = id, .wanted = demands_of(id), .in = geometry_for(id, r, dim)};
  if (probability && one_in(r, 32)) return generate_spike(r, plan.in, count);
  plan.overfit = id == NET_ROUNDING || id == THEOREM_1_INCLUSION || id == THEOREM_2_INCLUSION;
  plan.collinear = id == CONTRACTION && (plan.in.kind == NORM_L2 || plan.in.kind == NORM_LP);
  const int fewest = !plan.overfit && one_in(r, 16) ? 1 : 2;
  const int m = random_between(r, fewest, probability ? 4 : MOST_OUTCOMES);
  plan.steep = m > 2 && !plan.overfit && (id == CONTRACTION || one_in(r, 4));
  choose_styles(r, &plan, m);

  loss_shape losses[MOST_OUTCOMES];
  for (int z = 0; z < m; z++) losses[z] = random_loss_shape(r, plan.styles[z]);
  const shape s = {.family = FAMILY_ERM,
                   .norm = plan.in.kind,
                   .dim = dim,
                   .outcomes = m,
                   .samples = random_between(r, 1, m > 2 ? 24 / m : 64),
                   .losses = losses};
  batch *b = batch_new(&s, count, OF_DOUBLES);
  if (!b) return NULL;
  b->counts[0] = 0;
  for (int j = 0; j < s.samples; j++) b->counts[random_between(r, 0, m - 1 - plan.overfit)]++;

  plan.normal = zeroed((size_t)dim, sizeof *plan.normal);
  const double noise_unit = unit_scale(plan.in, plan.normal);
  for (int index = 0; index < count; index++)
    fill_erm(r, &plan, b, batch_row(b, index), noise_unit);
  free(plan.normal);
  return b;
}
