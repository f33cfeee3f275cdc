/* Dimensions, accuracies and sample sizes, for the statements that speak of no problem. */
#include "parts.h"
#include <math.h>

/* From `first` to `last`, evenly over the orders of magnitude. */
static column scale_dial(chooser *c, double first, double last) {
  return first * column_exp(log(last / first) * dial(c, LONG));
}

/* The sample size is just past the n0 of the premises. */
static void fill_theorem_1_union(const order *wanted, chooser *c, double dim, column *row) {
  const column eps = row[AT_EPSILON] = scale_dial(c, 1 - 0x1p-10, 1e-9);
  const column net = wanted->constants[0] * dim * column_log(40 / eps) / eps;
  const column asked = column_max(every(1), net + wanted->constants[1] / (eps * eps));
  row[AT_LEVEL] = asked * maybe_too_small(c) * ROOM;
}

static void fill_theorem_2_union(const order *wanted, chooser *c, double dim, column *row) {
  const column eps = row[AT_EPSILON] = scale_dial(c, 1 - 0x1p-10, 1e-9);
  const column delta = row[AT_DELTA] = scale_dial(c, 1 - 0x1p-10, 1e-12);
  column height = scale_dial(c, 1, 1e4) * ROOM;
  height *= maybe_too_small(c);
  const double floor = fmax(0x1p-20, wanted->constants[0]) * ROOM;
  column steepness = scale_dial(c, floor, 1e6);
  steepness *= maybe_too_small(c);
  row[AT_BOUND] = height * eps;
  row[AT_LIPSCHITZ] = steepness * eps;
  const column net = 12 * dim * height * column_log(3 * steepness);
  const column asked = net + 1 + 8 * height * height * column_log(4 / delta);
  row[AT_LEVEL] = asked * maybe_too_small(c) + column_abs(asked) * (ROOM - 1);
}

/* Brackets of Rad(K, n) and Rad(K, n + 1) overlap unless both are exact. */
static void pick_exact_rad(chooser *c, geometry *in, shape *s) {
  const bool cube = !sometimes(c) || in->kind == NORM_LINF;
  if (!cube && in->kind == NORM_LP) in->exponent = fmax(in->exponent, 2);
  if (cube && in->kind != NORM_LINF) in->dim = in->kind == NORM_L1 && in->dim > 1 ? 2 : 1;
  if (!cube && in->dim < 2) in->dim = 2;
  const int few = in->kind == NORM_L1 ? ilogb(in->dim) : in->dim - 1;
  s->samples = pick_scale(c, 1, cube ? 200 * in->dim : few);
}

/* The accuracy is just inside the statement; now and then it is far outside. */
static void fill_lower_bound(const order *wanted, chooser *c, const shape *s, column *row) {
  column share = (1 - dial(c, LONG) / 2) / ROOM;
  share *= maybe_too_large(c);
  const double cost = fmax(0x1p-20, wanted->constants[0]) * s->samples;
  row[AT_EPSILON] = wanted->id == LOWER_BOUND_COIN
                        ? column_sqrt(share / cost)
                        : column_min(every(0.0099), share * (s->dim / cost));
}

batch *generate_sizes(const order *wanted, chooser *c) {
  const statement_id id = wanted->id;
  const bool lower_bound = id == LOWER_BOUND_COIN || id == LOWER_BOUND_FELDMAN;
  /* A larger code has more corners than a double can count. */
  const int dim = id == LOWER_BOUND_FELDMAN ? pick_scale(c, 2, 2000) : pick_scale(c, 1, 1000000);
  geometry in = numbered_geometry(id == RAD_MONOTONE ? pick_norm(wanted, c) : 0, dim);
  shape s = {.family = FAMILY_SIZES, .norm = in.kind};
  if (id == RAD_MONOTONE) pick_exact_rad(c, &in, &s);
  if (lower_bound) s.samples = pick_scale(c, 1, 1000000000);
  s.dim = in.dim;
  batch *b = batch_new(&s, MOST_LANES, OF_DOUBLES);
  b->columns[AT_EXPONENT] = every(in.exponent);
  if (in.kind == NORM_LP && in.dim > 1) b->columns[AT_EXPONENT] += dial(c, SHORT);
  if (lower_bound) fill_lower_bound(wanted, c, &s, b->columns);
  if (id == THEOREM_1_UNION) fill_theorem_1_union(wanted, c, dim, b->columns);
  if (id == THEOREM_2_UNION) fill_theorem_2_union(wanted, c, dim, b->columns);
  return b;
}
