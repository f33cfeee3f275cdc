#include "../../specs/theorem_1_sharp.acsl"
#include "../problem/setting.h"
#include "guarantee.h"

/*@ assigns \nothing;
    ensures Value(\result) ==
      Theorem1SharpSamples(d, Value(eps), Value(net_term), Value(noise_term)); */
PROVED num theorem_1_sharp_samples(int d, num eps, num net_term, num noise_term) {
  const num net = num_div(num_mul(net_term, num_int(d)), eps);
  return num_add(net, num_div(noise_term, num_mul(eps, eps)));
}

/*@ requires NetFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Theorem1SharpPremises(TheProblem(in), in->samples, TheEpsilon(in), K(1), K(2)),
      Theorem1Sharp(TheProblem(in), in->samples, TheEpsilon(in), K(0)),
      Theorem1SharpProved(K(0), K(1), K(2)));
    ensures slack: SLACK_WITHIN(\result, TheRate(in, K(0)) - 0.75); */
PROVED outcome theorem_1_sharp(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const num constant = k->at[0], net_term = k->at[1], noise_term = k->at[2], eps = in->erm.epsilon;
  const problem *p = &in->erm.problem;
  const num needed = theorem_1_sharp_samples(p->space.dim, eps, net_term, noise_term);
  const answer enough = answer_le(needed, num_int(in->samples));
  const answer setting = answer_and(setting_is_euclidean(p), answer_lt(num_int(0), eps));
  const num quarter = num_div(num_int(1), num_int(4));
  return judge_guarantee(in, answer_and(setting, enough), constant, quarter);
}

/*@ assigns \nothing;
    ensures printed: Theorem1SharpPrinted(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants theorem_1_sharp_printed(void) {
  const num one = num_int(1);
  return (constants){{num_int(40), num_div(one, num_int(2)), num_div(one, num_int(6))}};
}

/*@ assigns \nothing; ensures best: Theorem1SharpProved(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants theorem_1_sharp_best(void) { return theorem_1_sharp_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem1SharpProved(K(0), K(1), K(2)); */
PROVED mask theorem_1_sharp_covered(const constants *k) {
  return constants_reach(k, theorem_1_sharp_best(), 3);
}
