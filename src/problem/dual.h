/* The dual norm as the paper defines it: a supremum over K. */
#pragma once
#include "../../specs/definitions/duality.acsl"
#include "norm.h"

/*@ requires NormFormed(n); assigns \nothing;
    ensures Value(\result) == DualNorm(Primal(n), Size(g), Coords(g)); */
PROVED num dual_norm(const norm *n, vector g);
