#include "losses.h"
#include <math.h>
#include <string.h>

loss_shape random_loss_shape(rng *r, loss_style style) {
  if (style == DISTANCE) return (loss_shape){LOSS_DISTANCE, 1};
  if (style == QUADRATIC) return (loss_shape){LOSS_QUADRATIC, 1};
  const int pieces = style == LINEAR ? 1 : style == HINGE ? 2 : random_between(r, 2, 4);
  return (loss_shape){LOSS_MAX_AFFINE, pieces};
}

void random_slope(const sketch *s, double *slope) {
  const double along = random_signed(s->random);
  for (int i = 0; i < s->in.dim; i++)
    slope[i] = along * s->normal[i] + (s->noise == 0 ? 0 : s->noise * random_signed(s->random));
}

/* Piece 0 has slope g; or, at a kink, pieces 0 and 1 average to it. A hinge's piece 1 is zero. */
static void random_max_affine(const sketch *s, bool hinge, const loss_layout *at, double *row,
                              const double *g) {
  const int d = s->in.dim, pieces = at->shape.pieces;
  double *slopes = row + at->vectors;
  const bool mixed = s->kinked && pieces > 1 && one_in(s->random, 2);
  for (int k = 1; k < pieces && !hinge; k++) random_slope(s, slopes + (ptrdiff_t)k * d);
  for (int i = 0; i < d; i++) slopes[i] = mixed ? 2 * g[i] - slopes[d + i] : g[i];
  row[at->mixing] = mixed ? 0.5 : 1;
  if (mixed) row[at->mixing + 1] = 0.5;
  const double height = hinge && s->kinked ? 0 : random_fraction(s->random) / (hinge ? 64 : 4);
  for (int k = 0; k < (hinge ? 1 : pieces); k++) {
    const bool active = k == 0 || (s->kinked && (k == 1 || one_in(s->random, 2)));
    const double value = active ? height : height - random_fraction(s->random);
    row[at->offsets + k] = value - estimate_dot(slopes + (ptrdiff_t)k * d, s->minimizer, d);
  }
}

/* Centred at x*, it has every short subgradient. Off centre, only an axis gives an exact one. */
static void random_distance(const sketch *s, const loss_layout *at, double *row, double *g,
                            bool may_change_g) {
  const size_t bytes = (size_t)s->in.dim * sizeof *g;
  memcpy(row + at->vectors, s->minimizer, bytes);
  row[at->scale] = (ceil(estimate_dual(s->in, g) * 256) + random_between(s->random, 1, 64)) / 256;
  row[at->offsets] = -row[at->scale] * random_fraction(s->random);
  if (s->kinked || !may_change_g) return;
  const int axis = random_between(s->random, 0, s->in.dim - 1);
  const double sign = random_sign(s->random);
  row[at->vectors + axis] -= sign * random_fraction(s->random);
  memset(g, 0, bytes);
  g[axis] = sign * row[at->scale];
}

/* Half the time the threshold is out of reach, so that the loss is a square on the whole ball. */
static void random_quadratic(const sketch *s, const loss_layout *at, double *row, const double *g) {
  const double residual = ldexp(random_sign(s->random), random_between(s->random, -1, 2));
  double *slope = row + at->vectors;
  for (int i = 0; i < s->in.dim; i++) slope[i] = g[i] / residual;
  row[at->shift] = residual - estimate_dot(slope, s->minimizer, s->in.dim);
  const double beyond = one_in(s->random, 2) ? ceil(2 * estimate_dual(s->in, slope)) : 0;
  row[at->threshold] = fabs(residual) + beyond;
  row[at->offsets] = -residual * residual / 2;
}

void random_loss(const sketch *s, loss_style style, const loss_layout *at, double *row, double *g,
                 bool may_change_g) {
  if (style == DISTANCE)
    random_distance(s, at, row, g, may_change_g);
  else if (style == QUADRATIC)
    random_quadratic(s, at, row, g);
  else
    random_max_affine(s, style == HINGE, at, row, g);
}

void scale_loss(const loss_layout *at, double *row, int dim, double root) {
  const double factor = root * root;
  for (int k = 0; k < at->shape.pieces; k++) row[at->offsets + k] *= factor;
  if (at->shape.kind == LOSS_DISTANCE) {
    row[at->scale] *= factor;
    return;
  }
  const bool quadratic = at->shape.kind == LOSS_QUADRATIC;
  for (int i = 0; i < at->shape.pieces * dim; i++)
    row[at->vectors + i] *= quadratic ? root : factor;
  if (quadratic) row[at->shift] *= root, row[at->threshold] *= root;
}
