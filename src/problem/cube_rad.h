/* Rad(K, n) for the cube: exact while n / d is below twice WALK_MOST_STEPS, and else within a
   factor of about sqrt(2). */
#pragma once
#include "../../specs/lemmas/cube_rad.acsl"
#include "bracket.h"

enum { WALK_MOST_STEPS = 1 << 16 };

/*@ assigns \nothing; ensures Value(\result) == Root(Value(a), Value(b)); */
PROVED num root_of_ratio(num a, num b);

/*@ requires 1 <= d && 1 <= n; assigns \nothing; ensures Between(\result, Rad(Linf, d, n)); */
PROVED bracket cube_rad(int d, int n);
