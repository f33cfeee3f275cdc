#include "../../specs/claim_9.acsl"
#include "outcome.h"
#include "premises.h"

/*@ requires ErmFormed(in) && HintsFormed(&in->erm.rep, &in->erm.problem) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      GeneralPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(1), K(2)),
      Claim9(TheProblem(in), ThePoint(in), TheEpsilon(in), K(0)),
      Claim9Proved(K(0), K(1), K(2)));
    ensures slack: SLACK_IS(\result,
      Truncated(TheProblem(in), ThePoint(in))
      - (Excess(TheProblem(in), ThePoint(in)) - K(0) * TheEpsilon(in))); */
PROVED outcome claim_9(const instance *in, const constants *k) {
  const num constant = k->at[0], erm_slack = k->at[1], rep_bound = k->at[2];
  const erm_view v = general_premises(in, erm_slack, rep_bound);
  const problem *p = &in->erm.problem;
  const num excess = vector_dot(p->weights, v.at.rises);
  const num truncated = vector_dot(p->weights, truncated_divergences(p, v.at));
  return judge(v.premises, num_sub(excess, num_mul(constant, in->erm.epsilon)), truncated);
}

/*@ assigns \nothing; ensures printed: Claim9Printed(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants claim_9_printed(void) { return (constants){{num_int(7), num_int(5), num_int(2)}}; }

/*@ assigns \nothing; ensures best: Claim9Proved(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants claim_9_best(void) { return claim_9_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Claim9Proved(K(0), K(1), K(2)); */
PROVED mask claim_9_covered(const constants *k) {
  return mask_and(num_le(num_add(k->at[1], k->at[2]), k->at[0]), num_lt(num_int(0), k->at[2]));
}
