/* The loss of one row of data, as a function on the unit ball. */
#pragma once
#include "../../specs/definitions/ridge.acsl"
#include "minorant.h"
#include "profiles.h"

typedef struct {
  profile_shape shape;
  num low, high, radius;
  vector features;
  num target;
} ridge;

/*@ logic Function RidgeOf(ridge *f) =
      Ridge(f->shape, Value(f->low), Value(f->high), Value(f->radius), Coords(f->features),
            Value(f->target));

    predicate RidgeFormed(ridge *f) =
      \valid_read(f) && ProfileSlopes(f->shape, Value(f->low), Value(f->high)); */

/*@ requires RidgeFormed(f) && Size(x) == Size(f->features); assigns \nothing;
    ensures Value(\result) == At(RidgeOf(f), Coords(x));
    ensures \forall Vec y; 0.0 <= At(RidgeOf(f), y); */
PROVED num ridge_at(const ridge *f, vector x);

/* The tilt is a proposed slope of the profile. */
/*@ requires RidgeFormed(f); assigns \nothing;
    ensures LiesBelow(\result, RidgeOf(f), Size(f->features)); */
PROVED minorant ridge_minorant(const ridge *f, num tilt);

typedef struct {
  num lipschitz, bound;
} ridge_limits;

/*@ requires RidgeFormed(f) && NormFormed(n); assigns \nothing;
    ensures AdmissibleFrom(RidgeOf(f), Primal(n), Size(f->features), Value(\result.lipschitz),
                           Value(\result.bound)); */
PROVED ridge_limits ridge_least_limits(const ridge *f, const norm *n);
