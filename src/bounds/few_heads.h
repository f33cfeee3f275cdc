/* A binomial tail term by term, which is fastest for few tosses. */
#pragma once
#include "tosses.h"

/*@ requires Tossed(TOSSES(t)) && Value(t.n) == n; assigns \nothing;
    ensures Between(\result, HeadsAtLeast(HEADS(t))); */
PROVED bracket few_heads_at_least(tosses t, int n);
