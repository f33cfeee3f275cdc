/* The truncated linear part and divergence, and both sides of Rep. */
#pragma once
#include "../../specs/definitions/frequencies.acsl"
#include "../../specs/definitions/truncated.acsl"
#include "problem.h"

/*@ requires ProblemFormed(p) && Evaluates(e, ProblemOf(p), Coords(e.point)); assigns \nothing;
    ensures Coords(\result) == Truncateds(ProblemOf(p), Coords(e.point));
    ensures Size(\result) == Size(p->weights); */
PROVED vector truncated_divergences(const problem *p, evaluation e);

/* Rep is a supremum. It is at least its value at the proposed `probe`, and at most the bound
   that the proposed `multipliers` give: specs/lemmas/rep.acsl. */
typedef struct {
  vector multipliers, probe;
} rep_hints;

/*@ predicate HintsFormed(rep_hints *h, problem *p) =
      \valid_read(h) && Size(h->multipliers) == Size(p->weights) &&
      Size(h->probe) == p->space.dim; */

/*@ requires ProblemFormed(p) && HintsFormed(hints, p) && Size(frequencies) == Size(p->weights);
    assigns \nothing;
    ensures \forall Sample S; Weighs(Coords(frequencies), S, Size(p->weights)) ==>
      DECIDES(\result, RepAtMost(ProblemOf(p), S, Value(r))); */
PROVED answer rep_at_most(const problem *p, vector frequencies, const rep_hints *hints, num r);
