/* Both sides of the least n with Rad(K, n) < t: by a search of rad.h's brackets, and past
   INVERSE_MOST_STEP by closed forms. */
#pragma once
#include "rad.h"

enum { INVERSE_MOST_STEP = 1 << 28 };

/*@ requires NormFormed(norm) && 1 <= d; assigns \nothing;
    ensures 0.0 < Value(t) ==> Between(\result, RadInverse(Primal(norm), d, Value(t))); */
PROVED bracket rad_inverse(const norm *norm, int d, num t);

/* It searches only if the closed forms do not settle it. */
/*@ requires NormFormed(norm) && 1 <= d; assigns \nothing;
    ensures 0.0 < Value(t) ==>
      DECIDES(\result, Value(times) * RadInverse(Primal(norm), d, Value(t)) <= Value(room)); */
PROVED answer rad_inverse_fits(const norm *norm, int d, num t, num times, num room);
