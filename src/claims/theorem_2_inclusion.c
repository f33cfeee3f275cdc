#include "../../specs/theorem_2_inclusion.acsl"
#include "outcome.h"
#include "premises.h"

/*@ requires ErmFormed(in) && HintsFormed(&in->erm.rep, &in->erm.problem) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Theorem2InclusionPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(0)),
      Theorem2Inclusion(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in)),
      Theorem2InclusionProved(K(0)));
    ensures slack: SLACK_IS(\result,
      \min(8.0 * TheEpsilon(in) - EmpiricalTruncated(TheProblem(in), TheSample(in), ThePoint(in)),
           Truncated(TheProblem(in), ThePoint(in)) - 16.0 * TheEpsilon(in))); */
PROVED outcome theorem_2_inclusion(const instance *in, const constants *k) {
  const erm_view v = general_premises(in, num_int(5), num_int(2));
  const problem *p = &in->erm.problem;
  const num eps = in->erm.epsilon, excess = vector_dot(p->weights, v.at.rises);
  //@ assert Value(excess) == Excess(TheProblem(in), ThePoint(in));
  const answer premises = answer_and(v.premises, answer_lt(num_mul(k->at[0], eps), excess));
  const vector each = truncated_divergences(p, v.at);
  const num truncated = vector_dot(p->weights, each), empirical = vector_dot(v.frequencies, each);
  //@ assert Value(truncated) == Truncated(TheProblem(in), ThePoint(in));
  //@ assert Value(empirical) == EmpiricalTruncated(TheProblem(in), TheSample(in), ThePoint(in));
  const num most = num_mul(num_int(8), eps), least = num_mul(num_int(16), eps);
  return judge_both(premises, empirical, most, least, truncated);
}

/*@ assigns \nothing; ensures printed: Theorem2InclusionPrinted(RESULT_K(0)); */
PROVED constants theorem_2_inclusion_printed(void) { return (constants){{num_int(35)}}; }

/*@ assigns \nothing; ensures best: Theorem2InclusionProved(RESULT_K(0)); */
PROVED constants theorem_2_inclusion_best(void) { return (constants){{num_int(23)}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem2InclusionProved(K(0)); */
PROVED mask theorem_2_inclusion_covered(const constants *k) {
  return constants_reach(k, theorem_2_inclusion_best(), 1);
}
