/* What Theorems 1 and 2 share: the verdict on their conclusion. */
#pragma once
#include "../problem/failure.h"
#include "instance.h"
#include "outcome.h"

/*@ predicate NetFormed(instance *in) = PointFormed(in) && Covers(&in->cover, &in->erm.problem);

    logic real TheRate(instance *in, real constant) =
      SuccessRate(TheProblem(in), in->samples, TheEpsilon(in), constant * TheEpsilon(in)); */

/* `others` decides the premises besides the problem's hypotheses. */
/*@ requires NetFormed(in) && 1 <= in->samples; assigns \nothing;
    ensures \result.holds || \result.violated ==>
      others.yes && ConvexProblem(TheProblem(in)) && Minimizes(TheProblem(in));
    ensures \result.premise_false ==>
      others.no || !(ConvexProblem(TheProblem(in)) && Minimizes(TheProblem(in)));
    ensures SLACK_WITHIN(\result, TheRate(in, Value(constant)) - (1.0 - Value(delta))); */
PROVED outcome judge_guarantee(const instance *in, answer others, num constant, num delta);
