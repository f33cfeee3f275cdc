/* Both sides of Rad(K, n), for each kind of norm: docs/rademacher.md. */
#pragma once
#include "../../specs/lemmas/rad_bounds.acsl"
#include "bracket.h"
#include "norm.h"

/* Rad(K, n) is at most sqrt(rate / n), and at least `factor` times its value for a cube. */
typedef struct {
  num rate, factor;
  int cube_dim;
} rad_model;

/*@ requires NormFormed(norm) && 1 <= d; assigns \nothing;
    ensures RadRate(Primal(norm), d, Value(\result.rate));
    ensures HoldsCube(Primal(norm), d, \result.cube_dim, Value(\result.factor)); */
PROVED rad_model rad_model_of(const norm *norm, int d);

/*@ requires NormFormed(norm) && 1 <= d && 1 <= n; assigns \nothing;
    ensures Between(\result, Rad(Primal(norm), d, n)); */
PROVED bracket rad(const norm *norm, int d, int n);
