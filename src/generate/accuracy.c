#include "accuracy.h"
#include "../propose/rep.h"
#include "problems.h"
#include <math.h>

/* What a statement asks of the sample, in multiples of epsilon. */
typedef struct {
  double erm_slack, rep_bound;
} demands;

static demands demands_of(const order *wanted) {
  if (wanted->id == NET_ROUNDING) return (demands){1, 0};
  if (wants_overfitting(wanted->id)) return (demands){5, 2};
  return (demands){fmax(0x1p-20, wanted->constants[1]), fmax(0x1p-20, wanted->constants[2])};
}

static void estimate_rises(const batch *b, column *rises) {
  for (int z = 0; z < b->shape.outcomes; z++)
    rises[z] = estimate_loss(b, z, b->columns + b->at.point) -
               estimate_loss(b, z, b->columns + b->at.minimizer);
}

static column gradient_error(const batch *b, column *frequencies) {
  for (int z = 0; z < b->shape.outcomes; z++) frequencies[z] -= b->columns[b->at.weights + z];
  estimate_mixture(b, frequencies, b->columns + b->at.probe);
  return estimate_norm(geometry_of(b), b->columns + b->at.probe);
}

/* The steps of the theorems bite when the excess risk is just over their multiple of epsilon. */
static void fill_epsilon(const order *wanted, chooser *c, const batch *b) {
  const int m = b->shape.outcomes;
  const demands asked = demands_of(wanted);
  column rises[MOST_OUTCOMES], frequencies[MOST_OUTCOMES];
  estimate_rises(b, rises);
  estimate_frequencies(b, frequencies);
  column least = estimate_dot(frequencies, rises, m) * (1 / asked.erm_slack) * maybe_too_small(c);
  const column for_sample = reads(wanted, READS_REP) ? propose_rep_hints(b) * (1 / asked.rep_bound)
                            : statements[wanted->id].euclidean ? gradient_error(b, frequencies)
                                                               : every(0);
  least = column_max(every(0), column_max(least, for_sample * maybe_too_small(c))) * ROOM + 0x1p-44;
  if (wants_overfitting(wanted->id) && !rarely(c, 4)) {
    const double multiple = wanted->id == NET_ROUNDING ? 40 : fmax(1, wanted->constants[0]);
    const column excess = estimate_dot(b->columns + b->at.weights, rises, m);
    least = column_max(least, excess * maybe_too_large(c) * (1 / (multiple * ROOM)));
  }
  b->columns[AT_EPSILON] = least;
}

/* The point of an eps / (3 L) net that is as near to x* as can be, or as far. */
static void fill_net_point(chooser *c, const batch *b) {
  const column *row = b->columns, *x = row + b->at.point, *minimizer = row + b->at.minimizer;
  column *y = b->columns + b->at.probe;
  for (int i = 0; i < b->shape.dim; i++) y[i] = minimizer[i] - x[i];
  const column radius = maybe_too_large(c) * row[AT_EPSILON] / (3 * row[AT_LIPSCHITZ]);
  const column reach = radius * (1 - 0x1p-24) / (estimate_norm(geometry_of(b), y) + 0x1p-60);
  const column share = column_min(every(0.5), reach) * (sometimes(c) ? -1. : 1.);
  for (int i = 0; i < b->shape.dim; i++) y[i] = x[i] + share * y[i];
}

/* A subgradient on K of the first loss plus the last: -G is normal to K at x*. */
static void fill_sum_subgradient(chooser *c, const batch *b) {
  const int d = b->shape.dim;
  const column *row = b->columns, *first = row + b->at.subgradients;
  const column *last = first + (ptrdiff_t)(b->shape.outcomes - 1) * d;
  const column push = dial(c, SHORT / 2), tilt = maybe_too_large(c) - 1;
  column *g = b->columns + b->at.probe;
  estimate_mixture(b, row + b->at.weights, g);
  for (int i = 0; i < d; i++)
    g[i] =
        first[i] + last[i] - push * g[i] + tilt * (row[b->at.point + i] - row[b->at.minimizer + i]);
}

void fill_accuracy(const order *wanted, chooser *c, const batch *b) {
  enter(c, ABOUT_ACCURACY);
  if (reads(wanted, READS_EPSILON)) fill_epsilon(wanted, c, b);
  if (wanted->id == NET_ROUNDING) fill_net_point(c, b);
  if (wanted->id == SUBGRADIENT_SUM) fill_sum_subgradient(c, b);
}
