#include "../../specs/theorem_2.acsl"
#include "../bounds/rad_inverse.h"
#include "../bounds/sample_sizes.h"
#include "guarantee.h"

/*@ logic real LinearTerm(space *s, real eps, real rad_term) =
      rad_term * RadInverse(Primal(&s->norm), s->dim, eps / (2.0 * Value(s->lipschitz))); */

/*@ requires SpaceFormed(s) && 1 <= s->dim; assigns \nothing;
    ensures 0.0 < Value(eps) && 0.0 < Value(s->lipschitz) ==>
      DECIDES(\result, LinearTerm(s, Value(eps), Value(rad_term)) <= Value(spare)); */
PROVED answer linear_term_fits(const space *s, num eps, num rad_term, num spare) {
  const num t = num_div(eps, num_mul(num_int(2), s->lipschitz));
  //@ assert 0.0 < Value(eps) && 0.0 < Value(s->lipschitz) ==> 0.0 < Value(t);
  return rad_inverse_fits(&s->norm, s->dim, t, rad_term, spare);
}

/*@ predicate Enough(Problem P, integer n, real eps, real delta, real net, real rad, real noise) =
      \let L = LipschitzConstant(P);
      n >= Theorem2Samples(Dim(P), L, LossBound(P), eps, delta, net, 3.0,
                           rad * RadInverse(Norm(P), Dim(P), eps / (2.0 * L)), noise, 4.0); */

/*@ requires PointFormed(in) && 1 <= in->erm.problem.space.dim && \valid_read(k); assigns \nothing;
    ensures 0.0 < TheEpsilon(in) && 0.0 < LipschitzConstant(TheProblem(in)) ==>
      DECIDES(\result,
              Enough(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in), K(1), K(2), K(3))); */
PROVED answer theorem_2_enough(const instance *in, const constants *k) {
  const num net_term = k->at[1], rad_term = k->at[2], noise_term = k->at[3], eps = in->erm.epsilon;
  const space *s = &in->erm.problem.space;
  /*@ assert \let P = TheProblem(in);
        Dim(P) == s->dim && Norm(P) == Primal(&s->norm) && TheEpsilon(in) == Value(eps) &&
        LipschitzConstant(P) == Value(s->lipschitz) && LossBound(P) == Value(s->bound); */
  /*@ assert Enough(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in), K(1), K(2), K(3)) <==>
        in->samples >= Theorem2Samples(s->dim, Value(s->lipschitz), Value(s->bound), Value(eps),
                                       Value(in->delta), K(1), 3.0,
                                       LinearTerm(s, Value(eps), K(2)), K(3), 4.0); */
  const num three = num_int(3), four = num_int(4), d = num_int(s->dim);
  const terms printed = {net_term, three, noise_term, four};
  const num others = theorem_2_samples(d, s->lipschitz, s->bound, eps, in->delta, printed);
  const num spare = num_sub(num_int(in->samples), others);
  /*@ assert Enough(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in), K(1), K(2), K(3)) <==>
             LinearTerm(s, Value(eps), K(2)) <= Value(spare); */
  return linear_term_fits(s, eps, rad_term, spare);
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
  const problem *p = &in->erm.problem;
  const answer fractions =
      answer_and(answer_is_fraction(in->erm.epsilon), answer_is_fraction(in->delta));
  const answer sensible = answer_and(fractions, answer_lt(num_int(0), p->space.lipschitz));
  if (mask_all(sensible.no)) return judge_premises(sensible);
  const answer others = answer_and(sensible, theorem_2_enough(in, k));
  /*@ assert ConvexProblem(TheProblem(in)) && Minimizes(TheProblem(in)) ==>
        DECIDES(others, Theorem2Premises(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in),
                                         K(1), K(2), K(3))); */
  return judge_guarantee(in, others, k->at[0], in->delta);
}

/*@ assigns \nothing;
    ensures printed: Theorem2Printed(RESULT_K(0), RESULT_K(1), RESULT_K(2), RESULT_K(3)); */
PROVED constants theorem_2_printed(void) {
  return (constants){{num_int(40), num_int(12), num_int(1), num_int(8)}};
}

/*@ assigns \nothing;
    ensures best: Theorem2Proved(RESULT_K(0), RESULT_K(1), RESULT_K(2), RESULT_K(3)); */
PROVED constants theorem_2_best(void) { return theorem_2_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem2Proved(K(0), K(1), K(2), K(3)); */
PROVED mask theorem_2_covered(const constants *k) {
  return constants_reach(k, theorem_2_best(), 4);
}
