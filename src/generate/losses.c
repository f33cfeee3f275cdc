#include "losses.h"
#include <string.h>

loss_shape pick_loss_shape(chooser *c, loss_style style) {
  const int several = pick(c, 2, 4);
  if (style == DISTANCE) return (loss_shape){LOSS_DISTANCE, 1};
  if (style == QUADRATIC) return (loss_shape){LOSS_QUADRATIC, 1};
  return (loss_shape){LOSS_MAX_AFFINE, style == LINEAR ? 1 : style == HINGE ? 2 : several};
}

void fill_slope(const sketch *s, column *slope) {
  const column along = signed_dial(s->choices, SHORT);
  for (int i = 0; i < s->in.dim; i++) slope[i] = along * s->normal[i];
  if (s->noise > 0) add_noise(s->choices, s->noise, slope, s->in.dim);
}

/* How much more than g the slope gains from x* to x, if it does. */
static column lead_at_point(const sketch *s, const column *slope, const column *g) {
  column lead = {0};
  for (int i = 0; i < s->in.dim; i++) lead += (slope[i] - g[i]) * (s->point[i] - s->minimizer[i]);
  return column_max(every(0), lead);
}

/* Piece 0 has slope g; or, at a kink, pieces 0 and 1 average to it. A hinge's piece 1 is zero. */
static void fill_max_affine(const sketch *s, bool hinge, const loss_layout *at, column *row,
                            const column *g) {
  const int d = s->in.dim, pieces = at->shape.pieces;
  column *slopes = row + at->vectors;
  const bool mixed =
      sometimes(s->choices) && s->kinked && pieces > 1 && (hinge || !s->kinked_at_point);
  const column height = dial(s->choices, SHORT) * (!hinge ? 0.25 : s->kinked ? 0 : 1.0 / 64);
  for (int k = hinge ? 0 : pieces - 1; k >= 0; k--) {
    column *slope = slopes + (ptrdiff_t)k * d, value = height;
    if (k > 0) fill_slope(s, slope);
    if (k > (mixed ? 1 : 0))
      value -= s->kinked_at_point ? lead_at_point(s, slope, g) : 2 * dial(s->choices, LONG);
    for (int i = 0; k == 0 && i < d; i++) slope[i] = mixed ? 2 * g[i] - slopes[d + i] : g[i];
    row[at->offsets + k] = value - estimate_dot(slope, s->minimizer, d);
  }
  row[at->mixing] = every(mixed ? 0.5 : 1);
  if (mixed) row[at->mixing + 1] = every(0.5);
}

/* Centred at x*, it has every short subgradient. Off centre, only an axis gives an exact one. */
static void fill_distance(const sketch *s, const loss_layout *at, column *row, column *g,
                          bool may_change_g) {
  const size_t bytes = (size_t)s->in.dim * sizeof *g;
  memcpy(row + at->vectors, s->minimizer, bytes);
  row[at->scale] = column_round(estimate_dual(s->in, g), 0x1p-8) + positive_dial(s->choices, SHORT);
  row[at->offsets] = -row[at->scale] * dial(s->choices, SHORT);
  if (s->kinked || !may_change_g) return;
  const int axis = pick(s->choices, 0, 255) % s->in.dim;
  const double sign = sometimes(s->choices) ? -1 : 1;
  row[at->vectors + axis] -= sign * positive_dial(s->choices, SHORT);
  memset(g, 0, bytes);
  g[axis] = sign * row[at->scale];
}

/* Half the time the threshold is out of reach, so that the loss is a square on the whole ball. */
static void fill_quadratic(const sketch *s, const loss_layout *at, column *row, const column *g) {
  static const double residuals[] = {1, -1, 2, -2, 0.5, -0.5, 4, -4};
  const double residual = residuals[pick(s->choices, 0, 7)];
  column *slope = row + at->vectors;
  for (int i = 0; i < s->in.dim; i++) slope[i] = g[i] * (1 / residual);
  row[at->shift] = residual - estimate_dot(slope, s->minimizer, s->in.dim);
  row[at->threshold] = column_abs(every(residual));
  if (sometimes(s->choices))
    row[at->threshold] += column_round(2 * estimate_dual(s->in, slope), 1) + 1;
  row[at->offsets] = every(-residual * residual / 2);
}

void fill_loss(const sketch *s, loss_style style, const loss_layout *at, column *row, column *g,
               bool may_change_g) {
  if (style == DISTANCE)
    fill_distance(s, at, row, g, may_change_g);
  else if (style == QUADRATIC)
    fill_quadratic(s, at, row, g);
  else
    fill_max_affine(s, style == HINGE, at, row, g);
}

void scale_loss(const batch *b, int z, column root) {
  const loss_layout *at = b->losses + z;
  const int d = b->shape.dim;
  const column factor = root * root;
  column *row = b->columns;
  for (int i = 0; i < d; i++) row[b->at.subgradients + z * d + i] *= factor;
  for (int k = 0; k < at->shape.pieces; k++) row[at->offsets + k] *= factor;
  if (at->shape.kind == LOSS_DISTANCE) {
    row[at->scale] *= factor;
  } else if (at->shape.kind == LOSS_QUADRATIC) {
    for (int i = 0; i < d; i++) row[at->vectors + i] *= root;
    row[at->shift] *= root, row[at->threshold] *= root;
  } else {
    for (int i = 0; i < at->shape.pieces * d; i++) row[at->vectors + i] *= factor;
  }
}
