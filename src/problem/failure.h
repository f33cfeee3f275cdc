/* Both sides of the probability that some near-minimiser of the sample has a large excess risk.
   Neither uses Theorem 1 or 2, so either could contradict them: specs/lemmas/failure.acsl. */
#pragma once
#include "../../specs/lemmas/failure.acsl"
#include "net.h"
#include "problem.h"

/* At each point of the net, an exact tail for two outcomes and up to this many draws; and
   Hoeffding's bound otherwise. */
enum { FAILURE_MOST_EXACT_DRAWS = 1000 };

/* Past it the one exact tail of a floor would take seconds in MPFR, so the floor is 0. */
enum { FAILURE_MOST_FLOOR_DRAWS = 1 << 17 };

/*@ predicate Covers(cover *c, problem *p) =
      CoverFormed(c) && c->dim == p->space.dim && Primal(&c->norm) == Primal(&p->space.norm); */

/* By a union bound over the net, if it is one. */
/*@ requires ProblemFormed(p) && Covers(c, p) && 1 <= n; assigns \nothing;
    ensures Posed(ProblemOf(p), n) ==>
      Failure(ProblemOf(p), n, Value(slack), Value(excess)) <= Value(\result); */
PROVED num failure_ceiling(const problem *p, const cover *c, int n, num slack, num excess);

/* By the evaluated point, if its excess risk is too large. */
/*@ requires ProblemFormed(p) && Evaluates(e, ProblemOf(p), Coords(e.point)) && 1 <= n;
    assigns \nothing;
    ensures Posed(ProblemOf(p), n) ==>
      Value(\result) <= Failure(ProblemOf(p), n, Value(slack), Value(excess)); */
PROVED num failure_floor(const problem *p, evaluation e, int n, num slack, num excess);
