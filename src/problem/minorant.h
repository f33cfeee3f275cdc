/* Affine functions that lie below a loss. Below a sum of losses, they bound its minimum. */
#pragma once
#include "../../specs/definitions/minorant.acsl"
#include "norm.h"

typedef struct {
  mask valid;
  num height;
  vector slope;
} minorant;

/*@ logic real LevelAt(minorant m, Vec x) = Affine(Value(m.height), Coords(m.slope), x);

    predicate LiesBelow(minorant m, Function f, integer d) =
      Size(m.slope) == d && (m.valid ==> Minorizes(Value(m.height), Coords(m.slope), f, d)); */

/*@ requires Size(a.slope) == Size(b.slope); assigns \nothing;
    ensures Size(\result.slope) == Size(a.slope) && (\result.valid ==> a.valid && b.valid);
    ensures \forall Vec x; LevelAt(\result, x) == LevelAt(a, x) + LevelAt(b, x); */
PROVED minorant minorant_sum(minorant a, minorant b);

/*@ requires NormFormed(n); assigns \nothing;
    ensures \forall Vec x; InBall(Primal(n), Size(m.slope), x) ==> Value(\result) <= LevelAt(m, x); */
PROVED num minorant_floor(const norm *n, minorant m);
