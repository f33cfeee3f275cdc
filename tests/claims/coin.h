/* The biased coin f_z(x) = z x on [-1, 1], with a net, on which Theorems 1 and 2 are tested. */
#pragma once
#include "../../src/propose/cover.h"
#include "harness.h"
#include <math.h>

typedef struct {
  double heads, epsilon, delta; /* heads = P(z = 1) is at least 1/2 */
  int samples;
} coin;

static inline batch *coin_with_net(coin c) {
  const loss_shape losses[] = {{LOSS_MAX_AFFINE, 1}, {LOSS_MAX_AFFINE, 1}};
  batch *net = propose_cover((geometry){NORM_L2, 0, 1}, c.epsilon / 3);
  shape s = {.family = FAMILY_ERM,
             .norm = NORM_L2,
             .dim = 1,
             .outcomes = 2,
             .samples = c.samples,
             .losses = losses};
  make_room_for_cover(&s, net);
  batch *b = batch_new(&s, 1, OF_DOUBLES);
  copy_cover(b, net);
  batch_free(net);
  double *row = b->doubles;
  for (int z = 0; z < 2; z++) {
    row[b->at.weights + z] = z ? 1 - c.heads : c.heads;
    row[b->losses[z].vectors] = row[b->at.subgradients + z] = z ? -1 : 1;
    row[b->losses[z].mixing] = 1;
  }
  row[AT_LIPSCHITZ] = row[AT_BOUND] = row[b->at.point] = 1;
  row[b->at.minimizer] = -1;
  row[AT_EPSILON] = c.epsilon;
  row[AT_DELTA] = c.delta;
  return b;
}

/* x = 1 is an epsilon-minimiser of the sample when twice the mean toss is at most epsilon. */
static inline double chance_of_wrong_end(coin c) {
  const int n = c.samples;
  double sum = 0;
  for (int k = 0; 2.0 * (2 * k - n) <= c.epsilon * n; k++)
    sum += exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(c.heads) +
               (n - k) * log1p(-c.heads));
  return sum;
}
