/* Both sides of a real that has no formula, such as a supremum. */
#pragma once
#include "answer.h"

typedef struct {
  num low, high;
} bracket;

/*@ predicate Between(bracket b, real v) = Value(b.low) <= v <= Value(b.high); */

/*@ assigns \nothing; ensures \result.low == a && \result.high == a; */
PROVED bracket bracket_of(num a);

/*@ assigns \nothing;
    ensures \forall real v; Between(b, v) ==> Between(\result, Value(a) * v); */
PROVED bracket bracket_scaled(num a, bracket b);

/*@ assigns \nothing;
    ensures Value(\result.low) == Value(b.low) + Value(a);
    ensures Value(\result.high) == Value(b.high) + Value(a); */
PROVED bracket bracket_shifted(bracket b, num a);

/*@ requires 1 <= n; assigns \nothing;
    ensures \forall real v; Between(b, v) ==> Between(\result, v / n); */
PROVED bracket bracket_divided(bracket b, int n);

/*@ assigns \nothing;
    ensures \result.yes ==> Value(b.high) <= Value(a);
    ensures \result.no ==> Value(a) < Value(b.low); */
PROVED answer bracket_le(bracket b, num a);

/*@ assigns \nothing;
    ensures \result.yes ==> Value(b.high) < Value(a);
    ensures \result.no ==> Value(a) <= Value(b.low); */
PROVED answer bracket_lt(bracket b, num a);
