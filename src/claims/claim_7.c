#include "../../specs/lemmas/claim_7_tail.acsl"
#include "../problem/power.h"
#include "../problem/setting.h"
#include "../problem/tail.h"
#include "outcome.h"
#include "premises.h"

/*@ assigns \nothing;
    ensures Value(\result) == Claim7Bound(Value(truncated), Value(c), n, Value(constant)); */
PROVED num claim_7_bound(num truncated, num c, int n, num constant) {
  return decay(num_div(num_mul(truncated, num_int(n)), num_mul(constant, c)));
}

/*@ requires PointFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Claim7Premises(TheProblem(in), ThePoint(in), in->samples),
      Claim7(TheProblem(in), ThePoint(in), in->samples, K(0)),
      Claim7Proved(K(0)));
    ensures slack: SLACK_IS(\result,
      Claim7Bound(Truncated(TheProblem(in), ThePoint(in)), LossBound(TheProblem(in)), in->samples,
                  K(0))
      - Probability(Weights(TheProblem(in)), in->samples,
                    LowTruncated(TheProblem(in), ThePoint(in)))); */
PROVED outcome claim_7(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const problem *p = &in->erm.problem;
  const evaluation at = problem_evaluate(p, in->erm.point);
  const answer setting = answer_and(setting_check(p, at), at.in_ball);
  const answer premises = answer_and(setting, answer_lt(num_int(0), p->space.bound));
  const vector each = truncated_divergences(p, at);
  const num truncated = vector_dot(p->weights, each);
  //@ assert Value(truncated) == Truncated(TheProblem(in), ThePoint(in));
  const num level = num_div(num_mul(truncated, num_int(in->samples)), num_int(2));
  //@ assert Value(level) == LowTruncatedLevel(TheProblem(in), ThePoint(in), in->samples);
  //@ assert Coords(each) == Truncateds(TheProblem(in), ThePoint(in));
  const tail low = lower_tail(p->weights, each, in->samples, level);
  if (!low.computed) return judge_premises(premises);
  const num bound = claim_7_bound(truncated, p->space.bound, in->samples, k->at[0]);
  return judge(premises, low.probability, bound);
}

/*@ assigns \nothing; ensures printed: Claim7Printed(RESULT_K(0)); */
PROVED constants claim_7_printed(void) { return (constants){{num_int(40)}}; }

/*@ assigns \nothing; ensures best: Claim7Proved(RESULT_K(0)); */
PROVED constants claim_7_best(void) { return (constants){{chernoff_constant()}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Claim7Proved(K(0)); */
PROVED mask claim_7_covered(const constants *k) { return constants_reach(k, claim_7_best(), 1); }
