#include "../../specs/theorem_1_inclusion.acsl"
#include "outcome.h"
#include "premises.h"

/*@ requires ErmFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Theorem1InclusionPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in), K(0)),
      Theorem1Inclusion(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in)),
      Theorem1InclusionProved(K(0)));
    ensures slack: SLACK_IS(\result,
      \min(8.0 * TheEpsilon(in) - EmpiricalBregman(TheProblem(in), TheSample(in), ThePoint(in)),
           Bregman(TheProblem(in), ThePoint(in)) - 16.0 * TheEpsilon(in))); */
PROVED outcome theorem_1_inclusion(const instance *in, const constants *k) {
  const euclidean_view view = euclidean_premises(in, num_int(5));
  const erm_view v = view.erm;
  const num eps = in->erm.epsilon, excess = vector_dot(in->erm.problem.weights, v.at.rises);
  //@ assert Value(excess) == Excess(TheProblem(in), ThePoint(in));
  const answer premises = answer_and(v.premises, answer_lt(num_mul(k->at[0], eps), excess));
  const num bregman = num_sub(excess, vector_dot(v.at.gradient, v.at.step));
  //@ assert Value(bregman) == Bregman(TheProblem(in), ThePoint(in));
  const num empirical = num_sub(v.empirical_excess, vector_dot(view.empirical_gradient, v.at.step));
  //@ assert Value(empirical) == EmpiricalBregman(TheProblem(in), TheSample(in), ThePoint(in));
  const num most = num_mul(num_int(8), eps), least = num_mul(num_int(16), eps);
  return judge_both(premises, empirical, most, least, bregman);
}

/*@ assigns \nothing; ensures printed: Theorem1InclusionPrinted(RESULT_K(0)); */
PROVED constants theorem_1_inclusion_printed(void) { return (constants){{num_int(35)}}; }

/*@ assigns \nothing; ensures best: Theorem1InclusionProved(RESULT_K(0)); */
PROVED constants theorem_1_inclusion_best(void) { return (constants){{num_int(23)}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem1InclusionProved(K(0)); */
PROVED mask theorem_1_inclusion_covered(const constants *k) {
  return constants_reach(k, theorem_1_inclusion_best(), 1);
}
