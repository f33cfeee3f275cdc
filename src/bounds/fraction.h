/* The continued fraction of a binomial tail, from level `depth` up. */
#pragma once
#include "tosses.h"

/*@ requires Beyond(TOSSES(t)) && 1 <= depth; assigns \nothing;
    ensures FractionIn(TOSSES(t), 0, Value(\result.low), Value(\result.high)); */
PROVED bracket tail_fraction(tosses t, int depth);
