#include "../../specs/corollary_10.acsl"
#include "rep_tail.h"

/*@ requires PointFormed(in) && 1 <= in->erm.problem.space.dim && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      RepTailPremises(TheProblem(in), in->samples, TheDelta(in)),
      Corollary10(TheProblem(in), in->samples, TheDelta(in), K(0)),
      Corollary10Proved(K(0)));
    ensures slack: SLACK_WITHIN(\result,
      TheDelta(in) - RepTail(TheProblem(in), in->samples,
        Margin(LossBound(TheProblem(in)), K(0), 2.0 / TheDelta(in), in->samples))); */
PROVED outcome corollary_10(const instance *in, const constants *k) {
  const num odds = num_div(num_int(2), in->delta);
  return judge_rep_tail(in, rep_margin(in->erm.problem.space.bound, k->at[0], odds, in->samples));
}

/*@ assigns \nothing; ensures printed: Corollary10Printed(RESULT_K(0)); */
PROVED constants corollary_10_printed(void) { return (constants){{num_int(2)}}; }

/*@ assigns \nothing; ensures best: Corollary10Proved(RESULT_K(0)); */
PROVED constants corollary_10_best(void) { return (constants){{num_int(8)}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Corollary10Proved(K(0)); */
PROVED mask corollary_10_covered(const constants *k) {
  return constants_reach(k, corollary_10_best(), 1);
}
