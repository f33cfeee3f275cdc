/* Rad(K, n) for the cube. It is exact while n / d is below twice `anchor`, and then as accurate as
   Stirling's series from there. */
#pragma once
#include "../../specs/lemmas/long_walk.acsl"
#include "stirling.h"

/*@ predicate Positive(num a) = Integral(Value(a)) && 1.0 <= Value(a);
    logic integer Whole(num a) = Floor(Value(a)); */

/*@ requires 1 <= k; assigns \nothing;
    ensures Positive(\result) && Whole(\result) == k && Value(\result) == k; */
PROVED num positive(int k);

/*@ assigns \nothing; ensures Value(\result) == Root(Value(a), Value(b)); */
PROVED num root_of_ratio(num a, num b);

/*@ requires Positive(d) && Positive(n) && LEAST_ANCHOR <= anchor; assigns \nothing;
    ensures Between(\result, Rad(Linf, Whole(d), Whole(n))); */
PROVED bracket cube_rad(num d, num n, int anchor);
