#pragma once
#include "../propose/estimate.h"
#include "../propose/random.h"

/* L, c and epsilon exceed their estimates by this factor, so that intervals confirm them. */
static const double ROOM = 1 + 0x1p-20;

/* What a statement asks of the sample, in multiples of epsilon. */
typedef struct {
  bool euclidean; /* it bounds G^ - G, and not Rep */
  double erm_slack, rep_bound;
} demands;

/* The least epsilon that meets both demands, and now and then one that does not. */
void fill_least_epsilon(rng *r, const demands *wanted, const batch *b, double *row);

/* If the demands allow it, the excess risk at x becomes just over `multiple` times epsilon. */
void raise_epsilon_to_excess(double multiple, const batch *b, double *row);

/* The probe becomes the point of an eps / (3 L) net that is as near to x* as can be. */
void fill_net_point(const batch *b, double *row);

/* The probe becomes a subgradient on K of the first loss plus the last; now and then, it is not. */
void fill_sum_subgradient(rng *r, const batch *b, double *row);
