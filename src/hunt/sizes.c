/* Dimensions, accuracies and sample sizes, for the statements that speak of no problem. */
#include "generate.h"
#include <math.h>

static double random_scale(rng *r, double low, double high) {
  return low * pow(high / low, random_fraction(r) - 0x1p-9);
}

/* Most are just past the printed n0; the others have less than its term 40 / eps^2. */
static void fill_theorem_1_union(rng *r, int dim, double *row) {
  const double eps = random_scale(r, 1e-9, 1);
  const double noise = one_in(r, 3) ? random_scale(r, 12, 40) : 40;
  row[AT_EPSILON] = eps;
  row[AT_LEVEL] = (3.0 * dim * log(40 / eps) / eps + noise / (eps * eps)) * (1 + 0x1p-30);
}

static void fill_theorem_2_union(rng *r, int dim, double *row) {
  const double eps = random_scale(r, 1e-9, 1), delta = random_scale(r, 1e-12, 1);
  const double c = eps * random_scale(r, 1, 1e4);
  const double ratio = one_in(r, 3) ? random_scale(r, 1.0 / 3, 1) : random_scale(r, 1, 1e6);
  const double net = 12 * c * dim / eps * log(3 * ratio);
  row[AT_EPSILON] = eps;
  row[AT_DELTA] = delta;
  row[AT_BOUND] = c;
  row[AT_LIPSCHITZ] = ratio * eps;
  row[AT_LEVEL] = (net + 1 + 8 * c * c / (eps * eps) * log(4 / delta)) * (1 + 0x1p-30);
}

/* Brackets of Rad(K, n) and Rad(K, n + 1) overlap unless both are exact. */
static void choose_exact_rad(rng *r, geometry *in, shape *s) {
  const bool cube = in->kind == NORM_LINF || one_in(r, 2);
  if (!cube) in->exponent = fmax(in->exponent, 2);
  if (cube && in->kind != NORM_LINF) in->dim = random_between(r, 1, in->kind == NORM_L1 ? 2 : 1);
  if (!cube) in->dim = in->dim < 2 ? 2 : in->dim;
  const int few = in->kind == NORM_L1 ? ilogb(in->dim) : in->dim - 1;
  s->samples = cube ? (int)random_scale(r, 1, 200.0 * in->dim) : random_between(r, 1, few);
}

/* Most rows are just inside the statement, and the others have far too many samples. */
static void fill_lower_bound(rng *r, statement_id id, const shape *s, double *row) {
  const double share = one_in(r, 8) ? random_scale(r, 1, 1e4) : random_scale(r, 0.5, 1);
  row[AT_EPSILON] = id == LOWER_BOUND_COIN ? sqrt(share / (2000.0 * s->samples))
                                           : fmin(0.0099, share * s->dim / (1400.0 * s->samples));
}

batch *generate_sizes(statement_id id, rng *r, int count) {
  geometry in = random_geometry(r, (int)random_scale(r, 1, 1e6));
  shape s = {.family = FAMILY_SIZES, .norm = in.kind};
  if (id == RAD_MONOTONE) choose_exact_rad(r, &in, &s);
  const bool lower_bound = id == LOWER_BOUND_COIN || id == LOWER_BOUND_FELDMAN;
  if (lower_bound)
    s = (shape){.family = FAMILY_SIZES, .norm = NORM_L2, .samples = (int)random_scale(r, 1, 1e9)};
  /* A larger code has more corners than a double can count. */
  s.dim = lower_bound ? (int)random_scale(r, 2, 2000) : in.dim;
  batch *b = batch_new(&s, count, OF_DOUBLES);
  for (int index = 0; index < count; index++) {
    double *row = batch_row(b, index);
    row[AT_EXPONENT] = in.exponent + (id == RAD_MONOTONE ? random_fraction(r) : 0);
    if (lower_bound) fill_lower_bound(r, id, &s, row);
    if (id == THEOREM_1_UNION) fill_theorem_1_union(r, in.dim, row);
    if (id == THEOREM_2_UNION) fill_theorem_2_union(r, in.dim, row);
  }
  return b;
}
