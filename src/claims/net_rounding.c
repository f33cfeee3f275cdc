#include "../../specs/net_rounding.acsl"
#include "../problem/setting.h"
#include "instance.h"
#include "outcome.h"

typedef struct {
  answer in_ball;
  num excess, empirical_excess;
} excesses;

/*@ requires ErmFormed(in) && Evaluates(e, TheProblem(in), Coords(e.point));
    requires Weighs(Coords(frequencies), TheSample(in), Outcomes(TheProblem(in)));
    assigns \nothing;
    ensures DECIDES(\result.in_ball, InK(TheProblem(in), Coords(e.point)));
    ensures Value(\result.excess) == Excess(TheProblem(in), Coords(e.point));
    ensures Value(\result.empirical_excess) ==
      EmpiricalExcess(TheProblem(in), TheSample(in), Coords(e.point)); */
PROVED excesses excesses_at(const instance *in, vector frequencies, evaluation e) {
  const num excess = vector_dot(in->erm.problem.weights, e.rises);
  return (excesses){e.in_ball, excess, vector_dot(frequencies, e.rises)};
}

/*@ requires ErmFormed(in) && ProbeFormed(in); assigns \nothing;
    ensures DECIDES(\result, LipschitzConstant(TheProblem(in)) *
      At(Norm(TheProblem(in)), Minus(ThePoint(in), TheProbe(in))) <= TheEpsilon(in) / 3.0); */
PROVED answer within_net_radius(const instance *in) {
  const space *s = &in->erm.problem.space;
  const num apart = norm_primal(&s->norm, vector_minus(in->erm.point, in->erm.rep.probe));
  return answer_le(num_mul(s->lipschitz, apart), num_div(in->erm.epsilon, num_int(3)));
}

/*@ requires ErmFormed(in) && ProbeFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      NetRoundingPremises(TheProblem(in), TheSample(in), ThePoint(in), TheProbe(in),
                          TheEpsilon(in)),
      NetRounding(TheProblem(in), TheSample(in), TheProbe(in), TheEpsilon(in), K(0), K(1)),
      NetRoundingProved(K(0), K(1)));
    ensures slack: SLACK_IS(\result,
      \min(K(0) * TheEpsilon(in) - EmpiricalExcess(TheProblem(in), TheSample(in), TheProbe(in)),
           Excess(TheProblem(in), TheProbe(in)) - (40.0 - K(1)) * TheEpsilon(in))); */
PROVED outcome net_rounding(const instance *in, const constants *k) {
  const num constant = k->at[0], drop = k->at[1], eps = in->erm.epsilon, forty = num_int(40);
  const problem *p = &in->erm.problem;
  const vector frequencies = sample_frequencies(in->erm.counts, vector_size(p->weights));
  const evaluation at = problem_evaluate(p, in->erm.point);
  const excesses x = excesses_at(in, frequencies, at);
  const excesses y = excesses_at(in, frequencies, problem_evaluate(p, in->erm.rep.probe));
  const answer fooled = answer_and(x.in_ball, answer_le(x.empirical_excess, eps));
  const answer fails = answer_and(fooled, answer_lt(num_mul(forty, eps), x.excess));
  const answer near = answer_and(y.in_ball, within_net_radius(in));
  const answer posed = answer_and(answer_if(setting_check(p, at).yes), answer_lt(num_int(0), eps));
  const answer premises = answer_and(posed, answer_and(fails, near));
  /*@ assert DECIDES(premises, NetRoundingPremises(TheProblem(in), TheSample(in), ThePoint(in),
                                                   TheProbe(in), TheEpsilon(in))); */
  const num most = num_mul(constant, eps), least = num_mul(num_sub(forty, drop), eps);
  return judge_both(premises, y.empirical_excess, most, least, y.excess);
}

/*@ assigns \nothing; ensures printed: NetRoundingPrinted(RESULT_K(0), RESULT_K(1)); */
PROVED constants net_rounding_printed(void) { return (constants){{num_int(5), num_int(5)}}; }

/*@ assigns \nothing; ensures best: NetRoundingProved(RESULT_K(0), RESULT_K(1)); */
PROVED constants net_rounding_best(void) {
  const num three = num_int(3);
  return (constants){{num_div(num_int(4), three), num_div(num_int(1), three)}};
}

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> NetRoundingProved(K(0), K(1)); */
PROVED mask net_rounding_covered(const constants *k) {
  return constants_reach(k, net_rounding_best(), 2);
}
