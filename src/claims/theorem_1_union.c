#include "../../specs/theorem_1_union.acsl"
#include "../bounds/sample_sizes.h"
#include "instance.h"
#include "outcome.h"

/*@ assigns \nothing; ensures Value(\result) == Theorem1UnionBound(d, Value(n), Value(eps)); */
PROVED num theorem_1_union_bound(int d, num n, num eps) {
  const num net = num_mul(num_int(d), num_log(num_div(num_int(12), eps)));
  const num tails = num_exp(num_sub(net, num_div(num_mul(eps, n), num_int(3))));
  return num_add(num_div(num_int(4), num_mul(num_mul(eps, eps), n)), tails);
}

/*@ requires SizesFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Theorem1UnionPremises(in->sizes.space.dim, Value(in->sizes.samples), Value(in->sizes.epsilon),
                            K(0), K(1)),
      Theorem1Union(in->sizes.space.dim, Value(in->sizes.samples), Value(in->sizes.epsilon)),
      Theorem1UnionProved(K(0), K(1)));
    ensures slack: SLACK_IS(\result,
      0.25 - Theorem1UnionBound(in->sizes.space.dim, Value(in->sizes.samples),
                                Value(in->sizes.epsilon))); */
PROVED outcome theorem_1_union(const instance *in, const constants *k) {
  const int d = in->sizes.space.dim;
  const num n = in->sizes.samples, eps = in->sizes.epsilon, one = num_int(1);
  const num forty = num_int(40);
  const num needed = num_max(one, theorem_1_samples(num_int(d), eps, k->at[0], forty, k->at[1]));
  const answer premises = answer_and(answer_is_fraction(eps), answer_le(needed, n));
  const num bound = theorem_1_union_bound(d, n, eps);
  return judge(premises, bound, num_div(one, num_int(4)));
}

/*@ assigns \nothing; ensures printed: Theorem1UnionPrinted(RESULT_K(0), RESULT_K(1)); */
PROVED constants theorem_1_union_printed(void) { return (constants){{num_int(3), num_int(40)}}; }

/*@ assigns \nothing; ensures best: Theorem1UnionProved(RESULT_K(0), RESULT_K(1)); */
PROVED constants theorem_1_union_best(void) { return (constants){{num_int(3), num_int(17)}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem1UnionProved(K(0), K(1)); */
PROVED mask theorem_1_union_covered(const constants *k) {
  return constants_reach(k, theorem_1_union_best(), 2);
}
