#include "../../specs/theorem_2_union.acsl"
#include "../bounds/sample_sizes.h"
#include "instance.h"
#include "outcome.h"

/*@ logic real UnionBoundOf(sizes *s) =
      Theorem2UnionBound(s->space.dim, Value(s->samples), Value(s->space.lipschitz),
                         Value(s->space.bound), Value(s->epsilon)); */

/*@ requires \valid_read(s); assigns \nothing; ensures Value(\result) == UnionBoundOf(s); */
PROVED num theorem_2_union_bound(const sizes *s) {
  const num base = num_div(num_mul(num_int(12), s->space.lipschitz), s->epsilon);
  const num net = num_mul(num_int(s->space.dim), num_log(base));
  const num rate = num_div(num_mul(s->epsilon, s->samples), num_mul(num_int(3), s->space.bound));
  return num_exp(num_sub(net, rate));
}

/*@ requires SizesFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: \let s = &in->sizes; MEANS(\result,
      Theorem2UnionPremises(s->space.dim, Value(s->samples), Value(s->space.lipschitz),
                            Value(s->space.bound), Value(s->epsilon), TheDelta(in), K(0)),
      Theorem2Union(s->space.dim, Value(s->samples), Value(s->space.lipschitz),
                    Value(s->space.bound), Value(s->epsilon), TheDelta(in)),
      Theorem2UnionProved(K(0)));
    ensures slack: SLACK_IS(\result, TheDelta(in) / 2.0 - UnionBoundOf(&in->sizes)); */
PROVED outcome theorem_2_union(const instance *in, const constants *k) {
  const sizes *s = &in->sizes;
  const num eps = s->epsilon, lipschitz = s->space.lipschitz;
  const answer fractions = answer_and(answer_is_fraction(eps), answer_is_fraction(in->delta));
  const answer steep =
      answer_and(answer_lt(num_int(0), lipschitz), answer_le(num_mul(k->at[0], eps), lipschitz));
  const answer large = answer_and(steep, answer_le(eps, s->space.bound));
  const terms printed = {num_int(12), num_int(3), num_int(8), num_int(4)};
  const num d = num_int(s->space.dim);
  const num others = theorem_2_samples(d, lipschitz, s->space.bound, eps, in->delta, printed);
  const answer enough = answer_le(num_add(others, num_int(1)), s->samples);
  const answer premises = answer_and(answer_and(fractions, large), enough);
  const num bound = theorem_2_union_bound(s);
  return judge(premises, bound, num_div(in->delta, num_int(2)));
}

/*@ assigns \nothing; ensures printed: Theorem2UnionPrinted(RESULT_K(0)); */
PROVED constants theorem_2_union_printed(void) { return (constants){{num_int(1)}}; }

/*@ assigns \nothing; ensures best: Theorem2UnionProved(RESULT_K(0)); */
PROVED constants theorem_2_union_best(void) {
  return (constants){{num_div(num_int(53), num_int(100))}};
}

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem2UnionProved(K(0)); */
PROVED mask theorem_2_union_covered(const constants *k) {
  return constants_reach(k, theorem_2_union_best(), 1);
}
