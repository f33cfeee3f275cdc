/* Checks a sample size against the side conditions of a theorem, with proposed parameters. */
#pragma once
#include "goal.h"
#include "route.h"

/*@ requires GoalFormed(g); assigns \nothing;
    ensures \result ==> SufficesFrom(CLASS(g), Value(n0), CRITERION(g)); */
PROVED mask certifies(goal g, route by, num n0, num gamma, num risk);
