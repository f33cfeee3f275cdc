/* Both sides of the supremum over K of a weighted sum of the truncated linear parts, and so of
   Rep: specs/lemmas/peak.acsl. They meet unless an outcome of negative weight is truncated. */
#pragma once
#include "../../specs/lemmas/peak.acsl"
#include "bracket.h"
#include "problem.h"

/* Each truncated outcome up to this many doubles the work. Later ones widen the bracket. */
enum { PEAK_MOST_SPLITS = 3 };

/*@ requires ProblemFormed(p) && Size(g) == p->space.dim; assigns \nothing;
    ensures Value(\result) == Depth(ProblemOf(p), Coords(g)); */
PROVED num depth_along(const problem *p, vector g);

/*@ requires ProblemFormed(p) && Size(w) == Size(p->weights); assigns \nothing;
    ensures Setting(ProblemOf(p)) ==> Between(\result, Peak(ProblemOf(p), Coords(w))); */
PROVED bracket peak(const problem *p, vector w);

/*@ requires ProblemFormed(p) && Size(frequencies) == Size(p->weights); assigns \nothing;
    ensures \forall Sample S;
      Setting(ProblemOf(p)) && Weighs(Coords(frequencies), S, Size(p->weights)) ==>
      Between(\result, Rep(ProblemOf(p), S)); */
PROVED bracket rep_bracket(const problem *p, vector frequencies);
