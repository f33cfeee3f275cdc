/* r^2 / 2 + offset at the residual r = <slope, x> + shift, and linear beyond |r| = threshold. */
#pragma once
#include "../../specs/definitions/losses.acsl"
#include "space.h"

typedef struct {
  num shift, threshold, offset;
  vector slope;
} quadratic;

/*@ logic Function QuadraticOf(quadratic *f) =
      Quadratic(Coords(f->slope), Value(f->shift), Value(f->threshold), Value(f->offset));

    predicate QuadraticFormed(quadratic *f, integer d) = \valid_read(f) && Size(f->slope) == d; */

/*@ requires QuadraticFormed(f, Size(x)); assigns \nothing;
    ensures Value(\result) == At(QuadraticOf(f), Coords(x)); */
PROVED num quadratic_at(const quadratic *f, vector x);

/*@ requires SpaceFormed(s) && QuadraticFormed(f, s->dim); assigns \nothing;
    ensures \result ==> Fits(QuadraticOf(f), s); */
PROVED mask quadratic_fits(const quadratic *f, const space *s);

/*@ requires QuadraticFormed(f, Size(x)) && Size(g) == Size(x); assigns \nothing;
    ensures \result ==> Subgradient(QuadraticOf(f), Size(x), Coords(x), Coords(g)); */
PROVED mask quadratic_has_subgradient(const quadratic *f, vector x, vector g);
