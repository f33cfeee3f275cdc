#include "../../specs/corollary_10_repaired.acsl"
#include "rep_tail.h"

/*@ requires PointFormed(in) && 1 <= in->erm.problem.space.dim && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      RepTailPremises(TheProblem(in), in->samples, TheDelta(in)),
      Corollary10Repaired(TheProblem(in), in->samples, TheDelta(in), K(0)),
      Corollary10RepairedProved(K(0)));
    ensures slack: SLACK_WITHIN(\result,
      TheDelta(in) - RepTail(TheProblem(in), in->samples,
        Margin(\min(LossBound(TheProblem(in)), LipschitzConstant(TheProblem(in))), K(0),
               1.0 / TheDelta(in), in->samples))); */
PROVED outcome corollary_10_repaired(const instance *in, const constants *k) {
  const space *s = &in->erm.problem.space;
  const num scale = num_min(s->bound, s->lipschitz), odds = num_div(num_int(1), in->delta);
  return judge_rep_tail(in, rep_margin(scale, k->at[0], odds, in->samples));
}

/*@ assigns \nothing; ensures printed: Corollary10RepairedPrinted(RESULT_K(0)); */
PROVED constants corollary_10_repaired_printed(void) { return (constants){{num_int(8)}}; }

/*@ assigns \nothing; ensures best: Corollary10RepairedProved(RESULT_K(0)); */
PROVED constants corollary_10_repaired_best(void) { return corollary_10_repaired_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Corollary10RepairedProved(K(0)); */
PROVED mask corollary_10_repaired_covered(const constants *k) {
  return constants_reach(k, corollary_10_repaired_best(), 1);
}
