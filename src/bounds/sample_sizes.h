/* The n0 of Theorems 1 and 2. */
#pragma once
#include "../../specs/definitions/sample_sizes.acsl"
#include "../num/num.h"

/* The numbers in a formula for n0. Theorem 1 has no `odds`. */
typedef struct {
  num net_term, log_term, noise_term, odds;
} terms;

/*@ assigns \nothing;
    ensures Value(\result) == Theorem1Samples(Value(d), Value(eps), Value(net_term),
                                              Value(log_term), Value(noise_term)); */
PROVED num theorem_1_samples(num d, num eps, num net_term, num log_term, num noise_term);

/* All but the term that holds the inverse of Rad. */
/*@ assigns \nothing;
    ensures Value(\result) ==
      Theorem2Samples(Value(d), Value(lipschitz), Value(c), Value(eps), Value(delta),
                      Value(k.net_term), Value(k.log_term), 0.0, Value(k.noise_term),
                      Value(k.odds)); */
PROVED num theorem_2_samples(num d, num lipschitz, num c, num eps, num delta, terms k);
