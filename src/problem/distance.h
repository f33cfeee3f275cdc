/* scale * |x - center| + offset, in the problem's own norm. */
#pragma once
#include "../../specs/definitions/losses.acsl"
#include "space.h"

typedef struct {
  num scale, offset;
  vector center;
} distance;

/*@ logic Function DistanceOf(distance *f, space *s) =
      Distance(Primal(&s->norm), Value(f->scale), Coords(f->center), Value(f->offset));

    predicate DistanceFormed(distance *f, integer d) = \valid_read(f) && Size(f->center) == d; */

/*@ requires SpaceFormed(s) && DistanceFormed(f, s->dim) && Size(x) == s->dim; assigns \nothing;
    ensures Value(\result) == At(DistanceOf(f, s), Coords(x)); */
PROVED num distance_at(const distance *f, const space *s, vector x);

/*@ requires SpaceFormed(s) && DistanceFormed(f, s->dim); assigns \nothing;
    ensures \result ==> Fits(DistanceOf(f, s), s); */
PROVED mask distance_fits(const distance *f, const space *s);

/*@ requires SpaceFormed(s) && DistanceFormed(f, s->dim) && Size(x) == Size(g) == s->dim;
    assigns \nothing;
    ensures \result ==> Subgradient(DistanceOf(f, s), s->dim, Coords(x), Coords(g)); */
PROVED mask distance_has_subgradient(const distance *f, const space *s, vector x, vector g);
