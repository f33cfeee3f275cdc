#pragma once
#include "../../specs/lemmas/deviance.acsl"
#include "../problem/bracket.h"

/* Within 1/8 of the mean, each of the `terms` gains six bits. */
/*@ requires 0.0 < Value(mean) && Value(gap) == Value(k) - Value(mean) && 0 <= terms;
    assigns \nothing; ensures Between(\result, Deviance(Value(k), Value(mean), Value(gap))); */
PROVED bracket deviance(num k, num mean, num gap, int terms);
