#include "../../specs/lemmas/optimality.acsl"
#include "../problem/setting.h"
#include "instance.h"
#include "outcome.h"

/* For F on K, with G for the subgradient. */
/*@ requires PointFormed(in);
    assigns \nothing;
    ensures meaning:
      MEANS(\result, RiskMinimized(TheProblem(in)), RiskStationary(TheProblem(in)), \true);
    ensures slack: SLACK_IS(\result, 0.0); */
PROVED outcome first_order_optimality(const instance *in, const constants *k) {
  (void)k;
  const problem *p = &in->erm.problem;
  const evaluation at = problem_evaluate(p, in->erm.point);
  const mask stationary = setting_check(p, at).yes;
  return judge_certificate((answer){stationary, minimizer_fails(p, at)});
}

WITHOUT_CONSTANTS(first_order_optimality)
