/* Both sides of Rad(K, n), for each kind of norm: docs/rademacher.md. */
#pragma once
#include "../../specs/lemmas/rad_bounds.acsl"
#include "../problem/norm.h"
#include "cube_rad.h"

/* For the statements. Exact fractions can follow a walk this far, and so decide its ties. */
enum { RAD_ANCHOR = 128 };

/* Rad(K, n) is at most sqrt(rate / n), and at least `factor` times its value for a cube. */
typedef struct {
  num rate, factor, cube_dim;
} rad_model;

/*@ requires NormFormed(norm) && Positive(d); assigns \nothing;
    ensures RadRate(Primal(norm), Whole(d), Value(\result.rate)) && Positive(\result.cube_dim);
    ensures HoldsCube(Primal(norm), Whole(d), Whole(\result.cube_dim), Value(\result.factor)); */
PROVED rad_model rad_model_of(const norm *norm, num d);

/*@ requires NormFormed(norm) && Positive(d) && Positive(n) && LEAST_ANCHOR <= anchor;
    assigns \nothing; ensures Between(\result, Rad(Primal(norm), Whole(d), Whole(n))); */
PROVED bracket rad_of_counts(const norm *norm, num d, num n, int anchor);

/*@ requires NormFormed(norm) && 1 <= d && 1 <= n; assigns \nothing;
    ensures Between(\result, Rad(Primal(norm), d, n)); */
PROVED bracket rad(const norm *norm, int d, int n);
