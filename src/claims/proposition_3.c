#include "../../specs/lemmas/steepness.acsl"
#include "../problem/dual.h"
#include "../problem/setting.h"
#include "instance.h"
#include "outcome.h"

/*@ requires ProblemFormed(p); assigns \nothing;
    ensures Value(\result) == SteepestUpto(ProblemOf(p), Size(p->weights)); */
PROVED num steepest(const problem *p) {
  const int m = vector_size(p->weights);
  num longest = num_int(0);
  /*@ loop invariant 0 <= z <= m && Value(longest) == SteepestUpto(ProblemOf(p), z);
      loop assigns z, longest; loop variant m - z; */
  for (int z = 0; z < m; z++)
    longest = num_max(longest, dual_norm(&p->space.norm, matrix_row(p->subgradients, z)));
  return longest;
}

/*@ requires ProblemFormed(p) && Evaluates(e, ProblemOf(p), Coords(e.point)); assigns \nothing;
    ensures \result && Setting(ProblemOf(p)) ==> !Proposition3(ProblemOf(p), Value(constant)); */
PROVED mask falls_too_fast(const problem *p, evaluation e, num constant) {
  const int m = vector_size(p->weights);
  const num limit = num_mul(constant, p->space.lipschitz);
  const num allowed = num_mul(limit, norm_primal(&p->space.norm, e.step));
  mask found = mask_of(false);
  /*@ loop invariant 0 <= z <= m;
      loop invariant found && Setting(ProblemOf(p)) ==> !Proposition3(ProblemOf(p), Value(constant));
      loop assigns z, found; loop variant m - z; */
  for (int z = 0; z < m; z++) {
    const mask fast = num_lt(allowed, num_neg(vector_at(e.rises, z)));
    /*@ assert fast && Setting(ProblemOf(p)) ==>
          FallsTooFast(ProblemOf(p), z, Coords(e.point), Value(constant)); */
    found = mask_or(found, fast);
  }
  return found;
}

/* The given subgradients confirm it. Only a loss that no short subgradient fits refutes it. */
/*@ requires PointFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Proposition3Premises(TheProblem(in)), Proposition3(TheProblem(in), K(0)),
      Proposition3Proved(K(0)));
    ensures slack: SLACK_IS(\result,
      K(0) * LipschitzConstant(TheProblem(in))
      - SteepestUpto(TheProblem(in), Outcomes(TheProblem(in)))); */
PROVED outcome proposition_3(const instance *in, const constants *k) {
  const problem *p = &in->erm.problem;
  const evaluation at = problem_evaluate(p, in->erm.point);
  const answer signed_right = answer_le(num_int(0), p->space.lipschitz);
  const answer premises = answer_and(minimizer_check(p, at), signed_right);
  //@ assert DECIDES(premises, Proposition3Premises(TheProblem(in)));
  const num longest = steepest(p);
  outcome given = judge(premises, longest, num_mul(k->at[0], p->space.lipschitz));
  //@ assert given.holds ==> GentleEnough(TheProblem(in), K(0));
  if (mask_all(given.holds))
    return (outcome){given.holds, mask_of(false), premises.no, given.slack, longest};
  given.violated = mask_and(given.violated, falls_too_fast(p, at, k->at[0]));
  return given;
}

/*@ assigns \nothing; ensures printed: Proposition3Printed(RESULT_K(0)); */
PROVED constants proposition_3_printed(void) { return (constants){{num_int(1)}}; }

/*@ assigns \nothing; ensures best: Proposition3Proved(RESULT_K(0)); */
PROVED constants proposition_3_best(void) { return proposition_3_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Proposition3Proved(K(0)); */
PROVED mask proposition_3_covered(const constants *k) {
  return constants_reach(k, proposition_3_best(), 1);
}
