#include "../../specs/lemmas/optimality.acsl"
#include "../problem/dual.h"
#include "../problem/setting.h"
#include "instance.h"
#include "outcome.h"

/* The hard inclusion, for the problem's first and last losses on K, at x*, with the probe for g. */
/*@ requires PointFormed(in) && ProbeFormed(in);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      SumTouched(TheProblem(in), TheProbe(in)), SumSplits(TheProblem(in), TheProbe(in)), \true);
    ensures slack: SLACK_IS(\result, 0.0); */
PROVED outcome subgradient_sum(const instance *in, const constants *k) {
  (void)k;
  const problem *p = &in->erm.problem;
  const int last = vector_size(p->weights) - 1;
  const vector g = in->erm.rep.probe, second = vector_minus(g, matrix_row(p->subgradients, 0));
  const vector rest = vector_minus(second, matrix_row(p->subgradients, last));
  const num reach = dual_norm(&p->space.norm, rest);
  const mask normal = num_le(reach, vector_dot(rest, p->minimizer));
  const evaluation at = problem_evaluate(p, in->erm.point);
  const mask split = mask_and(normal, setting_check(p, at).yes);
  //@ assert split ==> RestIsNormal(TheProblem(in), TheProbe(in));
  const num rise = num_add(vector_at(at.rises, 0), vector_at(at.rises, last));
  const mask undercut = mask_and(at.in_ball.yes, num_lt(rise, vector_dot(g, at.step)));
  //@ assert undercut ==> SumUndercuts(TheProblem(in), TheProbe(in), ThePoint(in));
  return judge_certificate((answer){split, undercut});
}

WITHOUT_CONSTANTS(subgradient_sum)
