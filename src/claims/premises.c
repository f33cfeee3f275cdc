#include "premises.h"
#include "../problem/setting.h"

/*@ requires ErmFormed(in); assigns \nothing;
    ensures Views(\result, in);
    ensures DECIDES(\result.premises,
                    Setting(TheProblem(in)) &&
                    NearErm(TheProblem(in), TheSample(in), ThePoint(in),
                            Value(erm_slack) * TheEpsilon(in))); */
PROVED erm_view near_erm(const instance *in, num erm_slack) {
  const problem *p = &in->erm.problem;
  const evaluation at = problem_evaluate(p, in->erm.point);
  const vector frequencies = sample_frequencies(in->erm.counts, vector_size(p->weights));
  const num excess = vector_dot(frequencies, at.rises);
  //@ assert Value(excess) == EmpiricalExcess(TheProblem(in), TheSample(in), ThePoint(in));
  const answer near = answer_le(excess, num_mul(erm_slack, in->erm.epsilon));
  const answer setting = setting_check(p, at);
  return (erm_view){answer_and(setting, answer_and(at.in_ball, near)), at, frequencies, excess};
}

PROVED euclidean_view euclidean_premises(const instance *in, num erm_slack) {
  const problem *p = &in->erm.problem;
  erm_view v = near_erm(in, erm_slack);
  const vector empirical = matrix_mix(v.frequencies, p->subgradients, p->space.dim);
  //@ assert Coords(empirical) == EmpiricalGradient(TheProblem(in), TheSample(in));
  const answer close = answer_le(norm_l2(vector_minus(empirical, v.at.gradient)), in->erm.epsilon);
  v.premises = answer_and(v.premises, answer_and(setting_is_euclidean(p), close));
  return (euclidean_view){v, empirical};
}

PROVED erm_view general_premises(const instance *in, num erm_slack, num rep_bound) {
  erm_view v = near_erm(in, erm_slack);
  const num r = num_mul(rep_bound, in->erm.epsilon);
  const answer representative = rep_at_most(&in->erm.problem, v.frequencies, &in->erm.rep, r);
  v.premises = answer_and(v.premises, representative);
  return v;
}
