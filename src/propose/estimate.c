#include "estimate.h"
#include <math.h>

geometry geometry_of(const batch *b, const double *row) {
  return (geometry){b->shape.norm, row[AT_EXPONENT], b->shape.dim};
}

double estimate_dot(const double *u, const double *v, int dim) {
  double sum = 0;
  for (int i = 0; i < dim; i++) sum += u[i] * v[i];
  return sum;
}

/* The norm of x - center, or of x if there is no centre. */
static double estimate_distance(geometry in, const double *x, const double *center) {
  double sum = 0;
  for (int i = 0; i < in.dim; i++) {
    const double size = fabs(center ? x[i] - center[i] : x[i]);
    if (in.kind == NORM_L1) sum += size;
    if (in.kind == NORM_L2) sum += size * size;
    if (in.kind == NORM_LINF && size > sum) sum = size;
    if (in.kind == NORM_LP) sum += pow(size, in.exponent);
  }
  return in.kind == NORM_L2 ? sqrt(sum) : in.kind == NORM_LP ? pow(sum, 1 / in.exponent) : sum;
}

double estimate_norm(geometry in, const double *x) { return estimate_distance(in, x, NULL); }

double estimate_dual(geometry in, const double *g) {
  static const norm_kind duals[] = {
      [NORM_L1] = NORM_LINF, [NORM_L2] = NORM_L2, [NORM_LINF] = NORM_L1, [NORM_LP] = NORM_LP};
  const double conjugate = in.kind == NORM_LP ? in.exponent / (in.exponent - 1) : 0;
  return estimate_norm((geometry){duals[in.kind], conjugate, in.dim}, g);
}

static double huber(double residual, double threshold) {
  const double slope = fmax(-threshold, fmin(threshold, residual));
  return slope * (residual - slope / 2);
}

double estimate_loss(geometry in, const loss_layout *at, const double *row, const double *x) {
  const double *vector = row + at->vectors, *offsets = row + at->offsets;
  if (at->shape.kind == LOSS_DISTANCE)
    return row[at->scale] * estimate_distance(in, x, vector) + *offsets;
  if (at->shape.kind == LOSS_QUADRATIC)
    return huber(estimate_dot(vector, x, in.dim) + row[at->shift], row[at->threshold]) + *offsets;
  double largest = -INFINITY;
  for (int k = 0; k < at->shape.pieces; k++, vector += in.dim)
    largest = fmax(largest, estimate_dot(vector, x, in.dim) + offsets[k]);
  return largest;
}

limits estimate_limits(geometry in, const loss_layout *at, const double *row) {
  const double *vector = row + at->vectors, *offsets = row + at->offsets;
  if (at->shape.kind == LOSS_DISTANCE) {
    const double top = row[at->scale] * (estimate_norm(in, vector) + 1) + *offsets;
    return (limits){row[at->scale], fmax(top, -*offsets)};
  }
  if (at->shape.kind == LOSS_QUADRATIC) {
    const double steepness = estimate_dual(in, vector), threshold = row[at->threshold];
    const double top = huber(steepness + fabs(row[at->shift]), threshold) + *offsets;
    return (limits){threshold * steepness, fmax(top, -*offsets)};
  }
  double lipschitz = 0, top = -INFINITY, depth = INFINITY;
  for (int k = 0; k < at->shape.pieces; k++, vector += in.dim) {
    const double steepness = estimate_dual(in, vector);
    lipschitz = fmax(lipschitz, steepness);
    top = fmax(top, offsets[k] + steepness);
    depth = fmin(depth, steepness - offsets[k]);
  }
  return (limits){lipschitz, fmax(top, depth)};
}
