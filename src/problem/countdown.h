/* The level that is left for a sum of draws, kept up to date with one subtraction a step. */
#pragma once
#include "../../specs/definitions/countdown.acsl"
#include "../num/num.h"

typedef struct {
  num left, stride;
} countdown;

/*@ predicate Counts(countdown c, real t, real a, real b, integer n, integer j) =
      CountsDown(Value(c.left), Value(c.stride), t, a, b, n, j); */

/*@ assigns \nothing; ensures Value(\result) == Left(Value(t), j, Value(a)); */
PROVED num left(num t, int j, num a);

/*@ assigns \nothing; ensures Counts(\result, Value(t), Value(a), Value(b), n, 0); */
PROVED countdown countdown_start(num t, num a, num b, int n);

/*@ assigns \nothing;
    ensures \forall real t, a, b, integer n, j;
      Counts(c, t, a, b, n, j) ==> Counts(\result, t, a, b, n, j + 1); */
PROVED countdown countdown_next(countdown c);
