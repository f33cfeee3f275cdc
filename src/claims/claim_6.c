#include "../../specs/lemmas/claim_6_tail.acsl"
#include "../problem/power.h"
#include "../problem/setting.h"
#include "../problem/tail.h"
#include "../problem/vectors.h"
#include "outcome.h"
#include "premises.h"

/*@ assigns \nothing; ensures Value(\result) == Claim6Bound(Value(bregman), n, Value(constant)); */
PROVED num claim_6_bound(num bregman, int n, num constant) {
  return decay(num_div(num_mul(bregman, num_int(n)), constant));
}

/*@ requires PointFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Claim6Premises(TheProblem(in), ThePoint(in), in->samples),
      Claim6(TheProblem(in), ThePoint(in), in->samples, K(0)),
      Claim6Proved(K(0)));
    ensures slack: SLACK_IS(\result,
      Claim6Bound(Bregman(TheProblem(in), ThePoint(in)), in->samples, K(0))
      - Probability(Weights(TheProblem(in)), in->samples,
                    LowBregman(TheProblem(in), ThePoint(in)))); */
PROVED outcome claim_6(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const problem *p = &in->erm.problem;
  const evaluation at = problem_evaluate(p, in->erm.point);
  const answer setting = setting_check(p, at);
  const answer premises = answer_and(answer_and(setting, setting_is_euclidean(p)), at.in_ball);
  const vector each = vector_minus(at.rises, matrix_products(p->subgradients, at.step));
  const num excess = vector_dot(p->weights, at.rises);
  const num bregman = num_sub(excess, vector_dot(at.gradient, at.step));
  //@ assert Value(bregman) == Bregman(TheProblem(in), ThePoint(in));
  const num level = num_div(num_mul(bregman, num_int(in->samples)), num_int(2));
  //@ assert Value(level) == LowBregmanLevel(TheProblem(in), ThePoint(in), in->samples);
  //@ assert Coords(each) == Bregmans(TheProblem(in), ThePoint(in));
  const tail low = lower_tail(p->weights, each, in->samples, level);
  if (!low.computed) return judge_premises(premises);
  return judge(premises, low.probability, claim_6_bound(bregman, in->samples, k->at[0]));
}

/*@ assigns \nothing; ensures printed: Claim6Printed(RESULT_K(0)); */
PROVED constants claim_6_printed(void) { return (constants){{num_int(40)}}; }

/*@ assigns \nothing; ensures best: Claim6Proved(RESULT_K(0)); */
PROVED constants claim_6_best(void) { return (constants){{chernoff_constant()}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Claim6Proved(K(0)); */
PROVED mask claim_6_covered(const constants *k) { return constants_reach(k, claim_6_best(), 1); }
