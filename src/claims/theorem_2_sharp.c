#include "../../specs/theorem_2_sharp.acsl"
#include "../bounds/rad_inverse.h"
#include "guarantee.h"

/*@ assigns \nothing;
    ensures Value(\result) == SharpNetCost(d, Value(lipschitz), Value(m), Value(odds)); */
PROVED num sharp_net_cost(int d, num lipschitz, num m, num odds) {
  return num_add(odds, num_mul(num_int(d), num_log(num_div(num_mul(num_int(30), lipschitz), m))));
}

/*@ assigns \nothing;
    ensures Value(\result) == SharpNetTerm(Value(m), Value(eps), Value(cost), Value(net_term)); */
PROVED num sharp_net_term(num m, num eps, num cost, num net_term) {
  return num_div(num_mul(num_mul(m, net_term), cost), eps);
}

/*@ assigns \nothing;
    ensures Value(\result) == SharpNoiseTerm(Value(m), Value(eps), Value(odds), Value(noise_term)); */
PROVED num sharp_noise_term(num m, num eps, num odds, num noise_term) {
  const num spread = num_mul(num_mul(num_mul(m, m), noise_term), odds);
  return num_div(spread, num_mul(eps, eps));
}

/*@ assigns \nothing;
    ensures Value(\result) == Theorem2SharpSamples(d, Value(lipschitz), Value(m), Value(eps),
      Value(delta), Value(net_term), Value(noise_term)); */
PROVED num theorem_2_sharp_samples(int d, num lipschitz, num m, num eps, num delta, num net_term,
                                   num noise_term) {
  const num odds = num_log(num_div(num_int(2), delta));
  const num net = sharp_net_term(m, eps, sharp_net_cost(d, lipschitz, m, odds), net_term);
  return num_max(net, sharp_noise_term(m, eps, odds, noise_term));
}

/*@ requires PointFormed(in) && 1 <= in->erm.problem.space.dim; assigns \nothing;
    ensures \let P = TheProblem(in);
      DECIDES(\result, in->samples >=
                       RadInverse(Norm(P), Dim(P), 3.0 * TheEpsilon(in) / LipschitzConstant(P))); */
PROVED answer linear_part_learnt(const instance *in) {
  const space *s = &in->erm.problem.space;
  /*@ assert \let P = TheProblem(in);
        Dim(P) == s->dim && Norm(P) == Primal(&s->norm) &&
        LipschitzConstant(P) == Value(s->lipschitz) && TheEpsilon(in) == Value(in->erm.epsilon); */
  const num t = num_div(num_mul(num_int(3), in->erm.epsilon), s->lipschitz);
  if (!mask_all(num_lt(num_int(0), t))) return answer_if(mask_of(false));
  return rad_inverse_fits(&s->norm, s->dim, t, num_int(1), num_int(in->samples));
}

/*@ requires PointFormed(in) && \valid_read(k); assigns \nothing;
    ensures \let P = TheProblem(in); \let m = \min(LossBound(P), LipschitzConstant(P));
      DECIDES(\result, 0.0 < m &&
        in->samples >= Theorem2SharpSamples(Dim(P), LipschitzConstant(P), m, TheEpsilon(in),
                                            TheDelta(in), K(1), K(2))); */
PROVED answer nets_paid_for(const instance *in, const constants *k) {
  const space *s = &in->erm.problem.space;
  const num m = num_min(s->bound, s->lipschitz);
  /*@ assert \let P = TheProblem(in);
        Dim(P) == s->dim && LipschitzConstant(P) == Value(s->lipschitz) &&
        \min(LossBound(P), LipschitzConstant(P)) == Value(m); */
  const num needed = theorem_2_sharp_samples(s->dim, s->lipschitz, m, in->erm.epsilon, in->delta,
                                             k->at[1], k->at[2]);
  const answer enough = answer_le(needed, num_int(in->samples));
  return answer_and(answer_lt(num_int(0), m), enough);
}

/*@ requires NetFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Theorem2SharpPremises(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in), K(1), K(2)),
      Theorem2Sharp(TheProblem(in), in->samples, TheEpsilon(in), TheDelta(in), K(0)),
      Theorem2SharpProved(K(0), K(1), K(2)));
    ensures slack: SLACK_WITHIN(\result, TheRate(in, K(0)) - (1.0 - TheDelta(in))); */
PROVED outcome theorem_2_sharp(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const answer accurate = answer_lt(num_int(0), in->erm.epsilon);
  const answer sensible = answer_and(accurate, answer_is_fraction(in->delta));
  const answer paid = answer_and(sensible, nets_paid_for(in, k));
  if (mask_all(paid.no)) return judge_premises(paid);
  const answer others = answer_and(paid, linear_part_learnt(in));
  /*@ assert ConvexProblem(TheProblem(in)) && Minimizes(TheProblem(in)) ==>
        DECIDES(others, Theorem2SharpPremises(TheProblem(in), in->samples, TheEpsilon(in),
                                              TheDelta(in), K(1), K(2))); */
  return judge_guarantee(in, others, k->at[0], in->delta);
}

/*@ assigns \nothing;
    ensures printed: Theorem2SharpPrinted(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants theorem_2_sharp_printed(void) {
  const num one = num_int(1);
  return (constants){{num_int(40), num_div(one, num_int(2)), num_div(one, num_int(4))}};
}

/*@ assigns \nothing; ensures best: Theorem2SharpProved(RESULT_K(0), RESULT_K(1), RESULT_K(2)); */
PROVED constants theorem_2_sharp_best(void) { return theorem_2_sharp_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Theorem2SharpProved(K(0), K(1), K(2)); */
PROVED mask theorem_2_sharp_covered(const constants *k) {
  return constants_reach(k, theorem_2_sharp_best(), 3);
}
