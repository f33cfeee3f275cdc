/* The bounds of Bernstein and Chernoff. */
#pragma once
#include "../../specs/bernstein.acsl"
#include "tosses.h"

/*@ assigns \nothing;
    ensures Value(\result) ==
      BernsteinBound(Value(variance), Value(reach), n, Value(t), Value(constant), Value(range)); */
PROVED num bernstein_bound(num variance, num reach, int n, num t, num constant, num range);

/* The next two bound the probability of at least k heads, and say nothing up to the mean. A centred
   toss lies within max(p, q) of 0. */
/*@ requires Tossed(TOSSES(t)); assigns \nothing;
    ensures Value(t.gap) <= 0.0 ==> Between(\result, 1.0);
    ensures 0.0 < Value(t.gap) ==> Between(\result,
      BernsteinBound(Value(t.n) * Value(t.p) * Value(t.q), \max(Value(t.p), Value(t.q)), 1,
                     Value(t.gap), 2.0, 2.0 / 3.0)); */
PROVED bracket heads_bernstein(tosses t);

/*@ requires Tossed(TOSSES(t)) && 0 <= terms; assigns \nothing;
    ensures Value(t.gap) < 0.0 ==> Between(\result, 1.0);
    ensures Beyond(TOSSES(t)) ==> Between(\result, \exp(-Surprise(TOSSES(t)))); */
PROVED bracket heads_chernoff(tosses t, int terms);
