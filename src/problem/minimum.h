/* The least risk on the ball, from both sides. The problem's x*, mixing weights and subgradients
   are only proposals here: the nearer they are to the true ones, the narrower the bracket. */
#pragma once
#include "bracket.h"
#include "problem.h"

typedef struct {
  mask floored, attained;
  bracket value;
} least_risk;

/*@ requires ProblemFormed(p); assigns \nothing;
    ensures floor: \result.floored ==>
      \forall Vec x; InK(ProblemOf(p), x) ==> Value(\result.value.low) <= Risk(ProblemOf(p), x);
    ensures ceiling: \result.attained ==> InK(ProblemOf(p), Coords(p->minimizer)) &&
      Value(\result.value.high) == Risk(ProblemOf(p), Coords(p->minimizer)); */
PROVED least_risk problem_minimum(const problem *p);
