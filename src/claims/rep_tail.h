/* What Corollary 10 and its repair share: the verdict on Pr[Rep > 2 L Rad + margin] <= delta. */
#pragma once
#include "../../specs/definitions/rep_tail.acsl"
#include "instance.h"
#include "outcome.h"

/*@ assigns \nothing;
    ensures Value(\result) == Margin(Value(scale), Value(constant), Value(odds), n); */
PROVED num rep_margin(num scale, num constant, num odds, int n);

/*@ requires PointFormed(in) && 1 <= in->erm.problem.space.dim; assigns \nothing;
    ensures DECIDES_PREMISES(\result, RepTailPremises(TheProblem(in), in->samples, TheDelta(in)));
    ensures
      SLACK_WITHIN(\result, TheDelta(in) - RepTail(TheProblem(in), in->samples, Value(margin))); */
PROVED outcome judge_rep_tail(const instance *in, num margin);
