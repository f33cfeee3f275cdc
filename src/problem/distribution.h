/* Finite distributions. */
#pragma once
#include "../../specs/definitions/sampling.acsl"
#include "answer.h"

/*@ assigns \nothing; ensures DECIDES(\result, Distribution(Coords(p))); */
PROVED answer distribution_check(vector p);

/*@ requires Size(p) == Size(v); assigns \nothing;
    ensures Value(\result) == Variance(Coords(p), Coords(v)); */
PROVED num distribution_variance(vector p, vector v);
