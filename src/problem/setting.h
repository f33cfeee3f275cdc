/* The paper's standing assumptions, checked on a problem: nothing that it gives is believed. */
#pragma once
#include "problem.h"

/* Yes needs the finite checks of specs/lemmas/ to pass. No needs a flaw in the distribution, or
   one that shows at x* or at the evaluated point. */
/*@ requires ProblemFormed(p) && Evaluates(e, ProblemOf(p), Coords(e.point)); assigns \nothing;
    ensures DECIDES(\result, Setting(ProblemOf(p))); */
PROVED answer setting_check(const problem *p, evaluation e);

/*@ requires ProblemFormed(p); assigns \nothing;
    ensures DECIDES(\result, Euclidean(ProblemOf(p))); */
PROVED answer setting_is_euclidean(const problem *p);
