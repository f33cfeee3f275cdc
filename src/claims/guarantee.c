#include "guarantee.h"
#include "../problem/setting.h"

PROVED outcome judge_guarantee(const instance *in, answer others, num constant, num delta) {
  const problem *p = &in->erm.problem;
  const evaluation at = problem_evaluate(p, in->erm.point);
  const answer premises = answer_and(minimizer_check(p, at), others);
  if (mask_all(premises.no)) return judge_premises(premises);
  //@ assert premises.yes ==> Posed(TheProblem(in), in->samples);
  const num eps = in->erm.epsilon, excess = num_mul(constant, eps);
  /*@ assert Failure(TheProblem(in), in->samples, Value(eps), Value(excess)) ==
             1.0 - TheRate(in, Value(constant)); */
  const num high = failure_ceiling(p, &in->cover, in->samples, eps, excess);
  const bool settled = mask_all(mask_or(premises.no, num_le(high, delta)));
  const num low = settled ? num_int(0) : failure_floor(p, at, in->samples, eps, excess);
  return judge_brackets(premises, (bracket){low, high}, bracket_of(delta));
}
