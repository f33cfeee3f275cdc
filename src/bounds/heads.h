/* Binomial tails, for any number of tosses: specs/lemmas/heads.acsl. */
#pragma once
#include "stirling.h"
#include "tosses.h"

/*@ predicate EffortFormed(effort e) = LEAST_ANCHOR <= e.anchor && 1 <= e.depth; */

/*@ requires Tossed(TOSSES(t)) && EffortFormed(e); assigns \nothing;
    ensures Between(\result, HeadsAtLeast(HEADS(t))); */
PROVED bracket heads_at_least(tosses t, effort e);

/*@ requires Tossed(TOSSES(t)) && EffortFormed(e); assigns \nothing;
    ensures Between(\result, HeadsAtMost(HEADS(t))); */
PROVED bracket heads_at_most(tosses t, effort e);
