#include "estimate.h"
#include <math.h>

geometry geometry_of(const batch *b) {
  return (geometry){b->shape.norm, b->doubles[(ptrdiff_t)AT_EXPONENT * b->count], b->shape.dim};
}

column estimate_dot(const column *u, const column *v, int dim) {
  duo sum[MOST_LANES / 2] = {{0}};
  for (int i = 0; i < dim; i++)
    EACH_DUO (k) sum[k] += duos_of(u + i)[k] * duos_of(v + i)[k];
  return column_of(sum);
}

static inline duo offset_at(const column *x, const column *center, int i, int k) {
  return duo_abs(center ? duos_of(x + i)[k] - duos_of(center + i)[k] : duos_of(x + i)[k]);
}

/* Off an axis it errs upward, so that it is never taken for exact. */
static column lp_distance(geometry in, const column *x, const column *center, column off_axis) {
  column powers = {0};
  for (int i = 0; i < in.dim; i++) {
    duos size;
    EACH_DUO (k) size.at[k] = offset_at(x, center, i, k) + 0x1p-60;
    powers += column_exp(in.exponent * column_log(size.whole));
  }
  return off_axis * column_exp(column_log(powers) * (1 / in.exponent) + 0x1p-40);
}

/* The norm of x - center, or of x if there is no centre. */
static column estimate_distance(geometry in, const column *x, const column *center) {
  duo sums[MOST_LANES / 2] = {{0}}, tops[MOST_LANES / 2] = {{0}};
  if (in.kind == NORM_L2 && in.dim > 1) {
    for (int i = 0; i < in.dim; i++)
      EACH_DUO (k) sums[k] += offset_at(x, center, i, k) * offset_at(x, center, i, k);
    return column_sqrt(column_of(sums));
  }
  for (int i = 0; i < in.dim; i++)
    EACH_DUO (k) {
      sums[k] += offset_at(x, center, i, k);
      tops[k] = duo_max(tops[k], offset_at(x, center, i, k));
    }
  const column sum = column_of(sums), largest = column_of(tops);
  if (in.kind != NORM_LP) return in.kind == NORM_L1 ? sum : largest;
  const column off_axis = column_below(largest, sum);
  if (column_largest(off_axis) == 0) return sum;
  return (1 - off_axis) * sum + lp_distance(in, x, center, off_axis);
}

column estimate_norm(geometry in, const column *x) { return estimate_distance(in, x, NULL); }

column estimate_dual(geometry in, const column *g) {
  static const norm_kind duals[] = {
      [NORM_L1] = NORM_LINF, [NORM_L2] = NORM_L2, [NORM_LINF] = NORM_L1, [NORM_LP] = NORM_LP};
  const double conjugate = in.kind == NORM_LP ? in.exponent / (in.exponent - 1) : 0;
  return estimate_norm((geometry){duals[in.kind], conjugate, in.dim}, g);
}

static column huber(column residual, column threshold) {
  const column slope = column_max(-threshold, column_min(threshold, residual));
  return slope * (residual - slope / 2);
}

column estimate_loss(const batch *b, int z, const column *x) {
  const geometry in = geometry_of(b);
  const loss_layout *at = b->losses + z;
  const column *row = b->columns, *vector = row + at->vectors, *offsets = row + at->offsets;
  if (at->shape.kind == LOSS_DISTANCE)
    return row[at->scale] * estimate_distance(in, x, vector) + *offsets;
  if (at->shape.kind == LOSS_QUADRATIC)
    return huber(estimate_dot(vector, x, in.dim) + row[at->shift], row[at->threshold]) + *offsets;
  column largest = every(-INFINITY);
  for (int k = 0; k < at->shape.pieces; k++, vector += in.dim)
    largest = column_max(largest, estimate_dot(vector, x, in.dim) + offsets[k]);
  return largest;
}

void estimate_mixture(const batch *b, const column *weights, column *mixture) {
  const int d = b->shape.dim;
  for (int i = 0; i < d; i++) {
    duo sum[MOST_LANES / 2] = {{0}};
    const column *g = b->columns + b->at.subgradients + i;
    for (int z = 0; z < b->shape.outcomes; z++, g += d)
      EACH_DUO (k) sum[k] += duos_of(weights + z)[k] * duos_of(g)[k];
    mixture[i] = column_of(sum);
  }
}

limits estimate_limits(const batch *b, int z) {
  const geometry in = geometry_of(b);
  const loss_layout *at = b->losses + z;
  const column *row = b->columns, *vector = row + at->vectors, *offsets = row + at->offsets;
  if (at->shape.kind == LOSS_DISTANCE) {
    const column top = row[at->scale] * (estimate_norm(in, vector) + 1) + *offsets;
    return (limits){row[at->scale], column_max(top, -*offsets)};
  }
  if (at->shape.kind == LOSS_QUADRATIC) {
    const column steepness = estimate_dual(in, vector), threshold = row[at->threshold];
    const column top = huber(steepness + column_abs(row[at->shift]), threshold) + *offsets;
    return (limits){threshold * steepness, column_max(top, -*offsets)};
  }
  column lipschitz = {0}, top = every(-INFINITY), depth = every(INFINITY);
  for (int k = 0; k < at->shape.pieces; k++, vector += in.dim) {
    const column steepness = estimate_dual(in, vector);
    lipschitz = column_max(lipschitz, steepness);
    top = column_max(top, offsets[k] + steepness);
    depth = column_min(depth, steepness - offsets[k]);
  }
  return (limits){lipschitz, column_max(top, depth)};
}
