#include "../../specs/claim_5.acsl"
#include "outcome.h"
#include "premises.h"

/*@ requires ErmFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      EuclideanPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(1)),
      Claim5(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(0)),
      Claim5Proved(K(0), K(1)));
    ensures slack: SLACK_IS(\result,
      K(0) * TheEpsilon(in) - EmpiricalBregman(TheProblem(in), TheSample(in), ThePoint(in))); */
PROVED outcome claim_5(const instance *in, const constants *k) {
  const num constant = k->at[0], erm_slack = k->at[1];
  const euclidean_view view = euclidean_premises(in, erm_slack);
  const erm_view v = view.erm;
  const num bregman = num_sub(v.empirical_excess, vector_dot(view.empirical_gradient, v.at.step));
  //@ assert Value(bregman) == EmpiricalBregman(TheProblem(in), TheSample(in), ThePoint(in));
  return judge(v.premises, bregman, num_mul(constant, in->erm.epsilon));
}

/*@ assigns \nothing; ensures printed: Claim5Printed(RESULT_K(0), RESULT_K(1)); */
PROVED constants claim_5_printed(void) { return (constants){{num_int(7), num_int(5)}}; }

/*@ assigns \nothing; ensures best: Claim5Proved(RESULT_K(0), RESULT_K(1)); */
PROVED constants claim_5_best(void) { return claim_5_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Claim5Proved(K(0), K(1)); */
PROVED mask claim_5_covered(const constants *k) {
  return num_le(num_add(k->at[1], num_int(2)), k->at[0]);
}
