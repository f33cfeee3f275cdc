#include "../../specs/equation_2.acsl"
#include "../problem/setting.h"
#include "../problem/statistic.h"
#include "instance.h"
#include "outcome.h"

/*@ assigns \nothing; ensures Value(\result) == Equation2Bound(n, Value(eps), Value(constant)); */
PROVED num equation_2_bound(int n, num eps, num constant) {
  return num_div(constant, num_mul(num_mul(eps, eps), num_int(n)));
}

/*@ requires PointFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      Equation2Premises(TheProblem(in), in->samples, TheEpsilon(in)),
      Equation2(TheProblem(in), in->samples, TheEpsilon(in), K(0)),
      Equation2Proved(K(0)));
    ensures slack: SLACK_WITHIN(\result,
      Equation2Bound(in->samples, TheEpsilon(in), K(0))
      - Equation2Chance(TheProblem(in), in->samples, TheEpsilon(in))); */
PROVED outcome equation_2(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const problem *p = &in->erm.problem;
  const num eps = in->erm.epsilon;
  const answer setting = setting_check(p, problem_evaluate(p, in->erm.point));
  const answer euclidean = answer_and(setting, setting_is_euclidean(p));
  const answer premises = answer_and(euclidean, answer_lt(num_int(0), eps));
  const tabulation errors = tabulate(p, OF_GRADIENT_ERROR, in->samples);
  if (!errors.computed) return judge_premises(premises);
  const bracket level = bracket_of(num_mul(eps, eps)), chance = table_tail(errors.table, level);
  //@ assert Between(level, TheEpsilon(in) * TheEpsilon(in));
  /*@ assert premises.yes ==>
        Between(chance, Equation2Chance(TheProblem(in), in->samples, TheEpsilon(in))); */
  return judge_brackets(premises, chance, bracket_of(equation_2_bound(in->samples, eps, k->at[0])));
}

/*@ assigns \nothing; ensures printed: Equation2Printed(RESULT_K(0)); */
PROVED constants equation_2_printed(void) { return (constants){{num_int(4)}}; }

/*@ assigns \nothing; ensures best: Equation2Proved(RESULT_K(0)); */
PROVED constants equation_2_best(void) { return (constants){{num_int(1)}}; }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> Equation2Proved(K(0)); */
PROVED mask equation_2_covered(const constants *k) {
  return constants_reach(k, equation_2_best(), 1);
}
