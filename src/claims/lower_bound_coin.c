#include "../../specs/lower_bound_coin.acsl"
#include "shortfall.h"

/*@ requires SizesFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      LowerBoundCoinPremises(in->sizes.space.dim, in->samples, Value(in->sizes.epsilon), K(0)),
      LowerBoundCoin(in->sizes.space.dim, in->samples, Value(in->sizes.epsilon)),
      LowerBoundCoinProved(K(0)));
    ensures slack: SLACK_IS(\result, 0.0); */
PROVED outcome lower_bound_coin(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const num one = num_int(1), two = num_int(2), eps = in->sizes.epsilon, n = num_int(in->samples);
  const answer few = answer_le(num_mul(num_mul(k->at[0], num_mul(eps, eps)), n), one);
  const answer premises = answer_and(answer_lt(num_int(0), eps), few);
  /*@ assert DECIDES(premises,
        LowerBoundCoinPremises(in->sizes.space.dim, in->samples, Value(eps), K(0))); */
  if (in->sizes.space.norm.kind != NORM_L2) return judge_premises(premises);
  /* A mean of 21 eps, and no more heads than tails. */
  const num p = num_div(num_add(one, num_mul(num_int(21), eps)), two);
  const goal g = theorem_1_goal(in);
  const mask fooled = coin_fools(g, sample_tosses(in, num_div(n, two), p), (effort){16, 64});
  return judge_shortfall(in, g, premises, fooled);
}

/*@ assigns \nothing; ensures printed: LowerBoundCoinPrinted(RESULT_K(0)); */
PROVED constants lower_bound_coin_printed(void) { return (constants){{num_int(2000)}}; }

/*@ assigns \nothing; ensures best: LowerBoundCoinProved(RESULT_K(0)); */
PROVED constants lower_bound_coin_best(void) { return lower_bound_coin_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> LowerBoundCoinProved(K(0)); */
PROVED mask lower_bound_coin_covered(const constants *k) {
  return constants_reach(k, lower_bound_coin_best(), 1);
}
