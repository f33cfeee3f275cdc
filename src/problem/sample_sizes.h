/* The n0 of Theorems 1 and 2. */
#pragma once
#include "../../specs/definitions/sample_sizes.acsl"
#include "space.h"

/*@ assigns \nothing;
    ensures Value(\result) == Theorem1Samples(d, Value(eps), Value(net_term), Value(noise_term)); */
PROVED num theorem_1_samples(int d, num eps, num net_term, num noise_term);

/* All but the term that holds the inverse of Rad. */
/*@ requires \valid_read(s); assigns \nothing;
    ensures Value(\result) == Theorem2Samples(s->dim, Value(s->lipschitz), Value(s->bound),
      Value(eps), Value(delta), Value(net_term), 0.0, Value(noise_term)); */
PROVED num theorem_2_samples(const space *s, num eps, num delta, num net_term, num noise_term);
