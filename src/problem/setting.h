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

/* x* is outside K, or the evaluated point is better. */
/*@ requires ProblemFormed(p) && Evaluates(e, ProblemOf(p), Coords(e.point)); assigns \nothing;
    ensures \result ==> !Minimizes(ProblemOf(p)); */
PROVED mask minimizer_fails(const problem *p, evaluation e);

/* For a statement that assumes nothing of the subgradients: they can confirm its hypotheses, but a
   flaw in them refutes nothing. */
/*@ requires ProblemFormed(p) && Evaluates(e, ProblemOf(p), Coords(e.point)); assigns \nothing;
    ensures \result.yes ==> Setting(ProblemOf(p));
    ensures \result.no ==> !(Distribution(Weights(ProblemOf(p))) && Minimizes(ProblemOf(p))); */
PROVED answer minimizer_check(const problem *p, evaluation e);
