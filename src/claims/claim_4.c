#include "../../specs/claim_4.acsl"
#include "outcome.h"
#include "premises.h"

/*@ requires ErmFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      EuclideanPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(1)),
      Claim4(TheProblem(in), ThePoint(in), TheEpsilon(in), K(0)),
      Claim4Proved(K(0), K(1)));
    ensures slack: SLACK_IS(\result,
      Bregman(TheProblem(in), ThePoint(in))
      - (Excess(TheProblem(in), ThePoint(in)) - K(0) * TheEpsilon(in))); */
PROVED outcome claim_4(const instance *in, const constants *k) {
  const num constant = k->at[0], erm_slack = k->at[1];
  const erm_view v = euclidean_premises(in, erm_slack).erm;
  const num excess = vector_dot(in->erm.problem.weights, v.at.rises);
  const num bregman = num_sub(excess, vector_dot(v.at.gradient, v.at.step));
  return judge(v.premises, num_sub(excess, num_mul(constant, in->erm.epsilon)), bregman);
}

/*@ assigns \nothing; ensures printed: Claim4Printed(RESULT_K(0), RESULT_K(1)); */
PROVED constants claim_4_printed(void) { return (constants){{num_int(7), num_int(5)}}; }

/*@ assigns \nothing; ensures best: Claim4Proved(RESULT_K(0), RESULT_K(1)); */
PROVED constants claim_4_best(void) { return claim_4_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Claim4Proved(K(0), K(1)); */
PROVED mask claim_4_covered(const constants *k) {
  return num_le(num_add(k->at[1], num_int(2)), k->at[0]);
}
