#include "../../specs/theorem_1.acsl"
#include "../bounds/sample_sizes.h"
#include "../problem/setting.h"
#include "guarantee.h"

/*@ requires NetFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Theorem1Premises(TheProblem(in), in->samples, TheEpsilon(in), K(1), K(2)),
      Theorem1(TheProblem(in), in->samples, TheEpsilon(in), K(0)),
      Theorem1Proved(K(0), K(1), K(2)));
    ensures slack: SLACK_WITHIN(\result, TheRate(in, K(0)) - 0.75); */
PROVED outcome theorem_1(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const num constant = k->at[0], net_term = k->at[1], noise_term = k->at[2], eps = in->erm.epsilon;
  const problem *p = &in->erm.problem;
  const num d = num_int(p->space.dim);
  const num needed = theorem_1_samples(d, eps, net_term, num_int(40), noise_term);
  const answer enough = answer_le(needed, num_int(in->samples));
  const answer setting = answer_and(setting_is_euclidean(p), answer_is_fraction(eps));
  const num quarter = num_div(num_int(1), num_int(4));
  return judge_guarantee(in, answer_and(setting, enough), constant, quarter);
}

/*@ assigns \nothing; ensures printed: Theorem1Printed(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants theorem_1_printed(void) {
  return (constants){{num_int(40), num_int(3), num_int(40)}};
}

/*@ assigns \nothing; ensures best: Theorem1Proved(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants theorem_1_best(void) { return theorem_1_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem1Proved(K(0), K(1), K(2)); */
PROVED mask theorem_1_covered(const constants *k) {
  return constants_reach(k, theorem_1_best(), 3);
}
