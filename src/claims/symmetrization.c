#include "../../specs/symmetrization.acsl"
#include "../problem/setting.h"
#include "../problem/statistic.h"
#include "instance.h"
#include "outcome.h"

/*@ logic real MeanOf(instance *in, Statistic h) =
      Expectation(Weights(TheProblem(in)), in->samples, h); */

/*@ requires PointFormed(in) && \valid_read(k);
    assigns \nothing;
    ensures meaning: MEANS(\result,
      SymmetrizationPremises(TheProblem(in), in->samples),
      Symmetrization(TheProblem(in), in->samples, K(0)),
      SymmetrizationProved(K(0)));
    ensures slack: SLACK_WITHIN(\result,
      K(0) * MeanOf(in, TruncatedRad(TheProblem(in))) - MeanOf(in, RepOf(TheProblem(in)))); */
PROVED outcome symmetrization(const instance *in, const constants *k) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const problem *p = &in->erm.problem;
  const answer premises = setting_check(p, problem_evaluate(p, in->erm.point));
  const tabulation rads = tabulate(p, OF_TRUNCATED_RAD, in->samples);
  if (!rads.computed) return judge_premises(premises);
  const tabulation reps = tabulate(p, OF_REP, in->samples);
  if (!reps.computed) return judge_premises(premises);
  const bracket mean_rep = table_mean(reps.table), mean_rad = table_mean(rads.table);
  //@ assert premises.yes ==> Between(mean_rep, MeanOf(in, RepOf(TheProblem(in))));
  //@ assert premises.yes ==> Between(mean_rad, MeanOf(in, TruncatedRad(TheProblem(in))));
  return judge_brackets(premises, mean_rep, bracket_scaled(k->at[0], mean_rad));
}

/*@ assigns \nothing; ensures printed: SymmetrizationPrinted(RESULT_K(0)); */
PROVED constants symmetrization_printed(void) { return (constants){{num_int(2)}}; }

/*@ assigns \nothing; ensures best: SymmetrizationProved(RESULT_K(0)); */
PROVED constants symmetrization_best(void) { return symmetrization_printed(); }

/*@ requires \valid_read(k); assigns \nothing;
    ensures covered: \result ==> SymmetrizationProved(K(0)); */
PROVED mask symmetrization_covered(const constants *k) {
  return constants_reach(k, symmetrization_best(), 1);
}
