/* Bounds on a statistic at each of the m^n samples, and from them its mean and its tail. */
#pragma once
#include "../../specs/lemmas/enumeration.acsl"
#include "bracket.h"

typedef struct {
  vector likelihoods, low, high;
} table;

/*@ predicate TableFormed(table t) = Size(t.likelihoods) == Size(t.low) == Size(t.high);

    predicate Tables(table t, Statistic h, Vec p, integer n) =
      Coords(t.likelihoods) == Likelihoods(p, n) &&
      Tabulates(Coords(t.low), Coords(t.high), h, p, n); */

/*@ requires 1 <= Size(p) && 1 <= n && 0 <= count == SampleCount(Size(p), n); assigns \nothing;
    ensures Coords(\result) == Likelihoods(Coords(p), n) && Size(\result) == count; */
PROVED vector table_likelihoods(vector p, int n, int count);

/*@ requires TableFormed(t); assigns \nothing;
    ensures \forall Statistic h, Vec p, integer n;
      Tables(t, h, p, n) ==> Between(\result, Expectation(p, n, h)); */
PROVED bracket table_mean(table t);

/*@ requires TableFormed(t); assigns \nothing;
    ensures \forall Statistic h, Vec p, integer n, real v;
      Tables(t, h, p, n) && Between(level, v) ==>
      Between(\result, Probability(p, n, Exceeds(h, v))); */
PROVED bracket table_tail(table t, bracket level);
