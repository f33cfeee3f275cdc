/* Checks that a sample size is too small, on a proposed coin or code. */
#pragma once
#include "goal.h"
#include "heads.h"

/* The tosses are the sample, and their k is the count of lower-bound-coin. */
/*@ requires GoalFormed(g) && Tossed(TOSSES(t)) && EffortFormed(e); assigns \nothing;
    ensures \result ==> !Suffices(CLASS(g), Whole(t.n), CRITERION(g)); */
PROVED mask coin_fools(goal g, tosses t, effort e);

/* The tosses say which draws raise one corner of the code. */
/*@ requires GoalFormed(g) && Tossed(TOSSES(t)) && EffortFormed(e) && Integral(Value(distance));
    assigns \nothing; ensures \result ==> !Suffices(CLASS(g), Whole(t.n), CRITERION(g)); */
PROVED mask code_fools(goal g, tosses t, num distance, effort e);
