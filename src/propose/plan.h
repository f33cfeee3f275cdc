/* The inner numbers of a proof of Theorem 1 or 2. */
#pragma once
#include "../engine/exact.h"

/* Sets each number that is neither pinned nor in the theorem's own statement: so that the proof
   works if that can be found, and else so that its steps fall as little short as can be. */
void propose_plan(exact_plan *plan, const bool pinned[PLAN_NUMBERS]);
