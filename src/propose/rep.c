#include "rep.h"
#include "../engine/memory.h"
#include "estimate.h"
#include <math.h>
#include <string.h>

void estimate_frequencies(const batch *b, double *frequencies) {
  double size = 0;
  for (int z = 0; z < b->shape.outcomes; z++) size += b->counts[z];
  for (int z = 0; z < b->shape.outcomes; z++) frequencies[z] = b->counts[z] / size;
}

/* Each term w max(kink, a) is replaced by a line above it: its chord over the range of a where it
   is convex, and its tangent at the row's point where it is concave. */
double propose_rep_hints(const batch *b, double *row) {
  const geometry in = geometry_of(b, row);
  const double *minimizer = row + b->at.minimizer, *point = row + b->at.point;
  const double kink = -2 * row[AT_BOUND];
  double *multipliers = row + b->at.multipliers, *slope = zeroed((size_t)in.dim, sizeof *slope);
  double intercepts = 0;
  estimate_frequencies(b, multipliers);
  for (int z = 0; z < b->shape.outcomes; z++) {
    const double *g = row + b->at.subgradients + (ptrdiff_t)z * in.dim;
    const double w = row[b->at.weights + z] - multipliers[z];
    const double reach = estimate_dual(in, g), center = estimate_dot(g, minimizer, in.dim);
    const double low = -reach - center, high = reach - center;
    double share = 1;
    if (low < kink && w > 0) share = (high - kink) / (high - low);
    if (w <= 0 && estimate_dot(g, point, in.dim) - center < kink) share = 0;
    multipliers[z] = w * share;
    if (share != 1) intercepts += w * kink - multipliers[z] * low;
    for (int i = 0; i < in.dim; i++) slope[i] += multipliers[z] * g[i];
  }
  memcpy(row + b->at.probe, point, (size_t)in.dim * sizeof *point);
  const double linear = estimate_dual(in, slope) - estimate_dot(slope, minimizer, in.dim);
  free(slope);
  return linear + intercepts;
}
