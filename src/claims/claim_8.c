#include "../../specs/claim_8.acsl"
#include "outcome.h"
#include "premises.h"

/*@ requires ErmFormed(in) && HintsFormed(&in->erm.rep, &in->erm.problem) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      GeneralPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(1), K(2)),
      Claim8(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(0)),
      Claim8Proved(K(0), K(1), K(2)));
    ensures slack: SLACK_IS(\result,
      K(0) * TheEpsilon(in) - EmpiricalTruncated(TheProblem(in), TheSample(in), ThePoint(in))); */
PROVED outcome claim_8(const instance *in, const constants *k) {
  const num constant = k->at[0], erm_slack = k->at[1], rep_bound = k->at[2];
  const erm_view v = general_premises(in, erm_slack, rep_bound);
  const num truncated = vector_dot(v.frequencies, truncated_divergences(&in->erm.problem, v.at));
  return judge(v.premises, truncated, num_mul(constant, in->erm.epsilon));
}

/*@ assigns \nothing; ensures printed: Claim8Printed(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants claim_8_printed(void) { return (constants){{num_int(8), num_int(6), num_int(2)}}; }

/*@ assigns \nothing; ensures best: Claim8Proved(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants claim_8_best(void) { return claim_8_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Claim8Proved(K(0), K(1), K(2)); */
PROVED mask claim_8_covered(const constants *k) {
  return mask_and(num_le(num_add(k->at[1], k->at[2]), k->at[0]), num_lt(num_int(0), k->at[2]));
}
