/* What the two lower bounds share: the verdict on "n samples are too few in Theorem 1's setting". */
#pragma once
#include "../bounds/fooling.h"
#include "instance.h"
#include "outcome.h"

/*@ predicate TooFew(instance *in) =
      !Suffices(L2, in->sizes.space.dim, 1.0, 1.0, in->samples, Value(in->sizes.epsilon),
                40.0 * Value(in->sizes.epsilon), 0.25);

    predicate Serves(goal g, instance *in) =
      GoalFormed(g) && Whole(g.dim) == in->sizes.space.dim && Primal(g.norm) == L2 &&
      Value(g.lipschitz) == 1.0 && Value(g.bound) == 1.0 && Value(g.delta) == 0.25 &&
      Value(g.slack) == Value(in->sizes.epsilon) &&
      Value(g.excess) == 40.0 * Value(in->sizes.epsilon); */

/*@ requires SizesFormed(in) && in->sizes.space.norm.kind == NORM_L2; assigns \nothing;
    ensures Serves(\result, in); */
PROVED goal theorem_1_goal(const instance *in);

/* The sample as tosses, with the largest count that is at most `most`. */
/*@ requires \valid_read(in) && 1 <= in->samples; assigns \nothing;
    ensures Tossed(TOSSES(\result)) && Whole(\result.n) == in->samples; */
PROVED tosses sample_tosses(const instance *in, num most, num p);

/* A construction confirms it. The sharper Theorem 1, at fixed parameters, refutes it. */
/*@ requires SizesFormed(in) && Serves(g, in) && 1 <= in->samples && (fooled ==> TooFew(in));
    assigns \nothing;
    ensures \result.holds ==> premises.yes && TooFew(in);
    ensures \result.violated ==> premises.yes && !TooFew(in);
    ensures (\result.premise_false ==> premises.no) && Value(\result.slack) == 0.0; */
PROVED outcome judge_shortfall(const instance *in, goal g, answer premises, mask fooled);
