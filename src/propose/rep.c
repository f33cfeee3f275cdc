#include "rep.h"
#include "estimate.h"
#include <float.h>
#include <string.h>

void estimate_frequencies(const batch *b, column *frequencies) {
  double size = 0;
  for (int z = 0; z < b->shape.outcomes; z++) size += b->counts[z];
  for (int z = 0; z < b->shape.outcomes; z++) frequencies[z] = every(b->counts[z] / size);
}

/* Each term w max(kink, a) is replaced by a line above it: its chord over the range of a where it
   is convex, and its tangent at the row's point where it is concave. */
column propose_rep_hints(const batch *b) {
  const geometry in = geometry_of(b);
  column *row = b->columns, *multipliers = row + b->at.multipliers, *probe = row + b->at.probe;
  const column *minimizer = row + b->at.minimizer, *point = row + b->at.point;
  const column kink = -2 * row[AT_BOUND], zero = {0};
  column intercepts = {0};
  estimate_frequencies(b, multipliers);
  for (int z = 0; z < b->shape.outcomes; z++) {
    const column *g = row + b->at.subgradients + (ptrdiff_t)z * in.dim;
    const column w = row[b->at.weights + z] - multipliers[z], convex = column_below(zero, w);
    const column reach = estimate_dual(in, g), center = estimate_dot(g, minimizer, in.dim);
    const column low = -reach - center, cut = column_max(zero, kink - low);
    const column flat = column_below(estimate_dot(g, point, in.dim) - center, kink);
    const column chord_loss = cut / column_max(column_max(2 * reach, cut), every(DBL_MIN));
    multipliers[z] = w * (1 - convex * chord_loss - (1 - convex) * flat);
    intercepts +=
        convex * (w * (low + cut) - multipliers[z] * low) + (1 - convex) * flat * w * kink;
  }
  estimate_mixture(b, multipliers, probe);
  const column linear = estimate_dual(in, probe) - estimate_dot(probe, minimizer, in.dim);
  memcpy(probe, point, (size_t)in.dim * sizeof *point);
  return linear + intercepts;
}
