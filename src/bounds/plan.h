/* The side conditions of the proofs of Theorems 1 and 2, for any numbers. */
#pragma once
#include "../../specs/lemmas/plans.acsl"
#include "../problem/answer.h"
#include "plan_numbers.h"

/*@ requires Size(k) == PLAN_NUMBERS && 0 <= step; assigns \nothing;
    ensures Value(\result) == StepFactor(Coords(k), theorem, step); */
PROVED num step_factor(vector k, int theorem, int step);

/*@ requires Size(k) == PLAN_NUMBERS && 1 <= theorem <= 2; assigns \nothing;
    ensures \result ==> (theorem == 1 ? Theorem1With(Coords(k)) : Theorem2With(Coords(k))); */
PROVED mask plan_works(vector k, int theorem);
