/* A problem of one of three kinds, with the least L and c that fit it, and a sample or a size. */
#include "../propose/cover.h"
#include "accuracy.h"
#include "losses.h"
#include "problems.h"
#include <math.h>

enum { MOST_RANDOM_DIM = 256 };

bool is_enumerated(statement_id id) {
  const statement *s = statements + id;
  return id == CONTRACTION || (s->reads & READS_SIZE && !(s->reads & READS_NET) && !s->exponential);
}

bool wants_overfitting(statement_id id) {
  return id == NET_ROUNDING || id == THEOREM_1_INCLUSION || id == THEOREM_2_INCLUSION;
}

batch *start_problem(problem_plan *plan, const loss_shape *losses, int outcomes) {
  plan->shape.outcomes = outcomes;
  plan->shape.losses = losses;
  batch *b = batch_new(&plan->shape, MOST_LANES, OF_DOUBLES);
  b->columns[AT_EXPONENT] = every(plan->in.exponent);
  fill_boundary(plan->choices, plan->in, b->columns + b->at.minimizer, b->columns + b->at.probe);
  return b;
}

/* Small dimensions come most often: they are cheap, and the tight cases live there too. */
static int pick_dim(const order *wanted, chooser *c) {
  const int most = generate_most_dim(wanted->id), small = pick(c, 1, most < 4 ? most : 4);
  const bool large = rarely(c, 32) && most > 4;
  const int any = pick_scale(c, 1, most < MOST_RANDOM_DIM ? most : MOST_RANDOM_DIM);
  return wanted->dim ? wanted->dim : large ? any : small;
}

/* A short estimate is taken to be exact, so that L and c can be attained. */
static column with_room(column estimate) {
  const column off_grid = column_abs(estimate - column_round(estimate, 0x1p-24));
  return estimate * (1 + (ROOM - 1) * column_below(every(0), off_grid));
}

static limits least_limits(const batch *b) {
  limits most = {every(0x1p-10), every(0x1p-10)};
  for (int z = 0; z < b->shape.outcomes; z++) {
    const limits own = estimate_limits(b, z);
    most.lipschitz = column_max(most.lipschitz, own.lipschitz);
    most.bound = column_max(most.bound, own.bound);
  }
  /* In lp a small, irrational slope can vanish in the rounding of its sum with an offset. */
  const bool rounded = b->shape.norm == NORM_LP && b->shape.dim > 1;
  return (limits){with_room(most.lipschitz), rounded ? most.bound * ROOM : with_room(most.bound)};
}

/* The losses shrink by a power of 4 until L = c = unit fits them. */
static void fit_into(const batch *b, limits least, double unit) {
  const column size = column_max(least.lipschitz, least.bound);
  column root = every(sqrt(unit));
  while (column_largest(size * root * root) > unit)
    root *= 1 - column_below(every(unit), size * root * root) / 2;
  const bool scaled = column_largest(column_abs(root - 1)) > 0;
  for (int z = 0; scaled && z < b->shape.outcomes; z++) scale_loss(b, z, root);
  b->columns[AT_LIPSCHITZ] = b->columns[AT_BOUND] = every(unit);
}

/* Two of them stop being subgradients, and G stays. The probe still holds the normal. */
static void tilt_subgradients(const batch *b, column amount) {
  const int d = b->shape.dim;
  column *row = b->columns, *g = row + b->at.subgradients;
  for (int i = 0; amount[0] > 0 && b->shape.outcomes > 1 && i < d; i++) {
    g[i] += amount * row[b->at.weights + 1] * row[b->at.probe + i];
    g[d + i] -= amount * row[b->at.weights] * row[b->at.probe + i];
  }
}

/* Returns the value of L = c, where the statement has one for all rows. */
static double fill_limits(const problem_plan *plan, const batch *b) {
  chooser *c = plan->choices;
  const limits least = least_limits(b);
  const bool euclidean = statements[plan->wanted->id].euclidean;
  enter(c, ABOUT_LIMITS);
  const column wrong_lipschitz = maybe_too_small(c), wrong_bound = maybe_too_small(c);
  double unit = 1;
  if (euclidean && maybe_too_large(c)[0] > 1) unit = 16;
  if (!euclidean && reads(plan->wanted, READS_NET)) unit = ldexp(1, 2 * pick(c, 0, 2) - 2);
  b->columns[AT_LIPSCHITZ] = least.lipschitz;
  b->columns[AT_BOUND] = least.bound;
  if (euclidean || reads(plan->wanted, READS_NET)) fit_into(b, least, unit);
  b->columns[AT_LIPSCHITZ] *= wrong_lipschitz;
  b->columns[AT_BOUND] *= wrong_bound;
  const column outside = reads(plan->wanted, READS_POINT) ? maybe_too_large(c) : every(1);
  for (int i = 0; outside[0] > 1 && i < plan->in.dim; i++) b->columns[b->at.point + i] *= outside;
  tilt_subgradients(b, maybe_too_large(c) - 1);
  b->columns[b->at.weights] *= maybe_too_large(c);
  return unit;
}

/* An overfitted problem's last loss is never drawn. */
static void fill_sample(const problem_plan *plan, batch *b) {
  chooser *c = plan->choices;
  const int m = b->shape.outcomes - wants_overfitting(plan->wanted->id);
  const int most = is_enumerated(plan->wanted->id) ? 1 + (m < 4) : rarely(c, 4) ? 12 : 2;
  b->shape.samples = 0;
  for (int z = 0; z < m; z++) {
    enter(c, plan->sections[z]);
    b->shape.samples += b->counts[z] = pick(c, 0, most);
  }
  /* Averages over 2^k draws are exact in doubles, which an enumeration's many ties need. */
  const bool even = is_enumerated(plan->wanted->id) && !rarely(c, 64);
  while (b->shape.samples == 0 || (even && b->shape.samples & (b->shape.samples - 1)))
    b->shape.samples++, b->counts[m - 1]++;
}

/* The largest n at which an exact probability takes a few microseconds. */
static int most_draws(const problem_plan *plan, int m) {
  if (!is_enumerated(plan->wanted->id))
    return rarely(plan->choices, 8) && m <= 2 ? 1000 : m > 2 ? 24 / m : 64;
  const int ways = plan->wanted->id == SYMMETRIZATION ? 2 * m : m < 2 ? 2 : m;
  const int most_cases = rarely(plan->choices, 8) && plan->in.dim <= 8 ? 300 : 40;
  int n = 1;
  for (int cases = ways * ways; cases <= most_cases; cases *= ways) n++;
  return n;
}

/* Half the time it is just below the chance of the rarest sample, so that this sample counts. */
static void fill_delta(chooser *c, const batch *b) {
  const int n = b->shape.samples;
  const bool below_rarest = sometimes(c);
  column rarest = every(1), delta = small_fraction(c, below_rarest ? 0 : 2 * n);
  for (int z = 0; z < b->shape.outcomes; z++)
    rarest = column_min(rarest, b->columns[b->at.weights + z]);
  for (int j = 0; below_rarest && j < n; j++) delta *= rarest * (1 - 0x1p-10);
  b->columns[AT_DELTA] = delta;
}

static void fill_size(const problem_plan *plan, batch *b) {
  chooser *c = plan->choices;
  if (b->shape.samples == 0) b->shape.samples = pick(c, 1, most_draws(plan, b->shape.outcomes));
  if (reads(plan->wanted, READS_DELTA)) fill_delta(c, b);
  if (reads(plan->wanted, READS_EPSILON)) b->columns[AT_EPSILON] = 2 * small_fraction(c, 3) / ROOM;
}

static batch *pick_problem(problem_plan *plan) {
  const statement *s = statements + plan->wanted->id;
  enter(plan->choices, ABOUT_PLAN);
  const bool special = !rarely(plan->choices, 2) && !wants_overfitting(plan->wanted->id);
  if (s->exponential && rarely(plan->choices, 4) && special) return spike_problem(plan);
  if (!s->exponential && special && (s->reads & READS_SIZE || pick(plan->choices, 0, 3) == 0))
    return coin_problem(plan);
  return problem_from_optimum(plan);
}

batch *generate_erm(const order *wanted, chooser *c) {
  enum { STEP_TO_A_SIXTEENTH = 76, STEP_TO_A_QUARTER = 48 };
  const int dim = pick_dim(wanted, c), norm = pick_norm(wanted, c);
  problem_plan plan = {.wanted = wanted, .choices = c, .in = numbered_geometry(norm, dim)};
  plan.shape = (shape){.family = FAMILY_ERM, .norm = plan.in.kind, .dim = dim};
  const batch *net = NULL;
  if (reads(wanted, READS_NET)) {
    net = stock_cover(norm, dim, dim == 1 ? STEP_TO_A_SIXTEENTH : STEP_TO_A_QUARTER);
    make_room_for_cover(&plan.shape, net);
  }
  batch *b = pick_problem(&plan);
  const double unit = fill_limits(&plan, b);
  enter(c, ABOUT_ACCURACY);
  if (net) {
    copy_cover(b, net);
    fill_guarantee(&plan, b, unit);
  } else if (reads(wanted, READS_SIZE)) {
    fill_size(&plan, b);
  } else {
    if (reads(wanted, READS_SAMPLE)) fill_sample(&plan, b);
    fill_accuracy(wanted, c, b);
  }
  return b;
}
