#include "../../specs/theorem_2.acsl"
#include "../problem/rad_inverse.h"
#include "../problem/sample_sizes.h"
#include "guarantee.h"

/*@ logic real TheInverse(space *s, real eps) =
      RadInverse(Primal(&s->norm), s->dim, eps / (2.0 * Value(s->lipschitz))); */

/*@ requires SpaceFormed(s) && 1 <= s->dim && \valid_read(k); assigns \nothing;
    ensures 0.0 < Value(eps) && 0.0 < Value(s->lipschitz) ==>
      Between(\result, Theorem2Samples(s->dim, Value(s->lipschitz), Value(s->bound), Value(eps),
                                       Value(delta), K(1), K(2) * TheInverse(s, Value(eps)), K(3))); */
PROVED bracket theorem_2_needs(const space *s, num eps, num delta, const constants *k) {
  const num net_term = k->at[1], rad_term = k->at[2], noise_term = k->at[3];
  const num t = num_div(eps, num_mul(num_int(2), s->lipschitz));
  //@ assert 0.0 < Value(eps) && 0.0 < Value(s->lipschitz) ==> 0.0 < Value(t);
  const bracket linear = bracket_scaled(rad_term, rad_inverse(&s->norm, s->dim, t));
  //@ assert 0.0 < Value(t) ==> Between(linear, K(2) * TheInverse(s, Value(eps)));
  return bracket_shifted(linear, theorem_2_samples(s, eps, delta, net_term, noise_term));
}

/*@ requires NetFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Theorem2Premises(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in), K(1), K(2), K(3)),
      Theorem2(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in), K(0)),
      Theorem2Proved(K(0), K(1), K(2), K(3)));
    ensures slack: SLACK_WITHIN(\result, TheRate(in, K(0)) - (1.0 - TheDelta(in))); */
PROVED outcome theorem_2(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const space *s = &in->erm.problem.space;
  const answer fractions =
      answer_and(answer_is_fraction(in->erm.epsilon), answer_is_fraction(in->delta));
  const answer sensible = answer_and(fractions, answer_lt(num_int(0), s->lipschitz));
  if (mask_all(sensible.no)) return judge_premises(sensible);
  const bracket needed = theorem_2_needs(s, in->erm.epsilon, in->delta, k);
  const num n = num_int(in->samples);
  const answer enough = {num_le(needed.high, n), num_lt(n, needed.low)};
  return judge_guarantee(in, answer_and(sensible, enough), k->at[0], in->delta);
}

/*@ assigns \nothing;
    ensures printed: Theorem2Printed(RESULT_K(0), RESULT_K(1), RESULT_K(2), RESULT_K(3)); */
PROVED constants theorem_2_printed(void) {
  return (constants){{num_int(40), num_int(12), num_int(1), num_int(8)}};
}

/*@ assigns \nothing;
    ensures best: Theorem2Proved(RESULT_K(0), RESULT_K(1), RESULT_K(2), RESULT_K(3)); */
PROVED constants theorem_2_best(void) { return theorem_2_printed(); }
