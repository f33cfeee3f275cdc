#include "../../specs/lower_bound_feldman.acsl"
#include "shortfall.h"

/*@ requires SizesFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      LowerBoundFeldmanPremises(in->sizes.space.dim, in->samples, Value(in->sizes.epsilon), K(0)),
      LowerBoundFeldman(in->sizes.space.dim, in->samples, Value(in->sizes.epsilon)),
      LowerBoundFeldmanProved(K(0)));
    ensures slack: SLACK_IS(\result, 0.0); */
PROVED outcome lower_bound_feldman(const instance *in, const constants *k) {
  const int d = in->sizes.space.dim;
  if (in->samples < 1 || d < 2) return judge_premises(answer_of(false));
  const num zero = num_int(0), eps = in->sizes.epsilon;
  const answer small = answer_le(eps, num_div(num_int(1), num_int(100)));
  const answer few = answer_le(num_mul(num_mul(k->at[0], eps), num_int(in->samples)), num_int(d));
  const answer premises = answer_and(answer_and(answer_lt(zero, eps), small), few);
  //@ assert DECIDES(premises, LowerBoundFeldmanPremises(d, in->samples, Value(eps), K(0)));
  if (in->sizes.space.norm.kind != NORM_L2) return judge_premises(premises);
  /* Corners a quarter of the coordinates apart, of which one is never drawn. */
  const tosses raised = sample_tosses(in, zero, num_mul(num_int(81), eps));
  const goal g = theorem_1_goal(in);
  const mask fooled = code_fools(g, raised, positive((d - 1) / 4 + 1), (effort){16, 8});
  return judge_shortfall(in, g, premises, fooled);
}

/*@ assigns \nothing; ensures printed: LowerBoundFeldmanPrinted(RESULT_K(0)); */
PROVED constants lower_bound_feldman_printed(void) { return (constants){{num_int(1400)}}; }

/*@ assigns \nothing; ensures best: LowerBoundFeldmanProved(RESULT_K(0)); */
PROVED constants lower_bound_feldman_best(void) { return lower_bound_feldman_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> LowerBoundFeldmanProved(K(0)); */
PROVED mask lower_bound_feldman_covered(const constants *k) {
  return constants_reach(k, lower_bound_feldman_best(), 1);
}
