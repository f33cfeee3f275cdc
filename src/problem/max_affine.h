/* The largest of some affine pieces. */
#pragma once
#include "../../specs/definitions/losses.acsl"
#include "space.h"

typedef struct {
  matrix slopes;
  vector offsets;
  vector mixing; /* proposed: the weights that mix the slopes into the subgradient */
} max_affine;

/*@ logic Function MaxAffineOf(max_affine *f) = MaxAffine(RowsOf(f->slopes), Coords(f->offsets));

    predicate MaxAffineFormed(max_affine *f, integer d) =
      \valid_read(f) && 1 <= Size(f->offsets) && Size(f->mixing) == Size(f->offsets) &&
      Shaped(RowsOf(f->slopes), Size(f->offsets), d); */

/*@ requires MaxAffineFormed(f, Size(x)); assigns \nothing;
    ensures Value(\result) == At(MaxAffineOf(f), Coords(x)); */
PROVED num max_affine_at(const max_affine *f, vector x);

/*@ requires SpaceFormed(s) && MaxAffineFormed(f, s->dim); assigns \nothing;
    ensures \result ==> Fits(MaxAffineOf(f), s); */
PROVED mask max_affine_fits(const max_affine *f, const space *s);

/*@ requires MaxAffineFormed(f, Size(x)) && Size(g) == Size(x); assigns \nothing;
    ensures \result ==> Subgradient(MaxAffineOf(f), Size(x), Coords(x), Coords(g)); */
PROVED mask max_affine_has_subgradient(const max_affine *f, vector x, vector g);
