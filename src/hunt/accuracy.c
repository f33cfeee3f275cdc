/* The accuracy and the second vector of a row whose problem, sample and point are set. */
#include "accuracy.h"
#include "../engine/memory.h"
#include "../propose/rep.h"
#include <math.h>

static double estimate_excess(const batch *b, const double *row, const double *weights) {
  const geometry in = geometry_of(b, row);
  double excess = 0;
  for (int z = 0; z < b->shape.outcomes; z++)
    excess += weights[z] * (estimate_loss(in, b->losses + z, row, row + b->at.point) -
                            estimate_loss(in, b->losses + z, row, row + b->at.minimizer));
  return excess;
}

/* The sum of weights[z] g_z. */
static void mix_subgradients(const batch *b, const double *row, const double *weights,
                             double *mixture) {
  const int d = b->shape.dim;
  for (int i = 0; i < d; i++) {
    mixture[i] = 0;
    for (int z = 0; z < b->shape.outcomes; z++)
      mixture[i] += weights[z] * row[b->at.subgradients + z * d + i];
  }
}

static double gradient_error(const batch *b, double *row, double *frequencies) {
  for (int z = 0; z < b->shape.outcomes; z++) frequencies[z] -= row[b->at.weights + z];
  mix_subgradients(b, row, frequencies, row + b->at.probe);
  return estimate_norm(geometry_of(b, row), row + b->at.probe);
}

void fill_least_epsilon(rng *r, const demands *wanted, const batch *b, double *row) {
  double *q = zeroed((size_t)b->shape.outcomes, sizeof *q);
  estimate_frequencies(b, q);
  const double for_erm = estimate_excess(b, row, q) / wanted->erm_slack;
  const double for_sample =
      wanted->euclidean ? gradient_error(b, row, q) : propose_rep_hints(b, row) / wanted->rep_bound;
  const bool too_small = for_erm > 0x1p-20 && one_in(r, 32);
  row[AT_EPSILON] = too_small ? for_erm / 2 : fmax(for_erm, for_sample) * ROOM + 0x1p-30;
  free(q);
}

void raise_epsilon_to_excess(double multiple, const batch *b, double *row) {
  const double excess = estimate_excess(b, row, row + b->at.weights);
  row[AT_EPSILON] = fmax(row[AT_EPSILON], excess / (multiple * ROOM));
}

void fill_net_point(const batch *b, double *row) {
  const double *x = row + b->at.point, *minimizer = row + b->at.minimizer;
  double *y = row + b->at.probe;
  for (int i = 0; i < b->shape.dim; i++) y[i] = minimizer[i] - x[i];
  const double radius = row[AT_EPSILON] / (3 * row[AT_LIPSCHITZ] * ROOM);
  const double share = fmin(0.5, radius / estimate_norm(geometry_of(b, row), y));
  for (int i = 0; i < b->shape.dim; i++) y[i] = x[i] + share * y[i];
}

/* -G is normal to K at x*. */
void fill_sum_subgradient(rng *r, const batch *b, double *row) {
  const int d = b->shape.dim;
  const double *first = row + b->at.subgradients;
  const double *last = first + (ptrdiff_t)(b->shape.outcomes - 1) * d;
  const double push = random_fraction(r), spoil = one_in(r, 32) ? 0x1p40 : 0;
  double *g = row + b->at.probe;
  mix_subgradients(b, row, row + b->at.weights, g);
  for (int i = 0; i < d; i++)
    g[i] = first[i] + last[i] - push * g[i] +
           spoil * (row[b->at.point + i] - row[b->at.minimizer + i]);
}
