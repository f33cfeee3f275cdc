#include "rep_tail.h"
#include "../bounds/rad.h"
#include "../problem/setting.h"
#include "../problem/statistic.h"

PROVED num rep_margin(num scale, num constant, num odds, int n) {
  const num square = num_div(num_mul(constant, num_log(odds)), num_int(n));
  return num_mul(scale, num_sqrt(num_max(num_int(0), square)));
}

/*@ requires ProblemFormed(p) && 1 <= p->space.dim && 1 <= n; assigns \nothing;
    ensures Between(\result, RepLevel(ProblemOf(p), n, Value(margin))); */
PROVED bracket rep_level(const problem *p, int n, num margin) {
  const bracket linear = bracket_scaled(p->space.lipschitz, rad(&p->space.norm, p->space.dim, n));
  /*@ assert Between(linear, LipschitzConstant(ProblemOf(p)) *
                             Rad(Norm(ProblemOf(p)), Dim(ProblemOf(p)), n)); */
  return bracket_shifted(bracket_scaled(num_int(2), linear), margin);
}

PROVED outcome judge_rep_tail(const instance *in, num margin) {
  if (in->samples < 1) return judge_premises(answer_of(false));
  const problem *p = &in->erm.problem;
  const num zero = num_int(0), delta = in->delta;
  const answer setting = setting_check(p, problem_evaluate(p, in->erm.point));
  const answer likely = answer_and(answer_lt(zero, delta), answer_le(delta, num_int(1)));
  const answer premises =
      answer_and(answer_and(setting, likely), answer_le(zero, p->space.lipschitz));
  const tabulation reps = tabulate(p, OF_REP, in->samples);
  if (!reps.computed) return judge_premises(premises);
  const bracket chance = table_tail(reps.table, rep_level(p, in->samples, margin));
  //@ assert premises.yes ==> Between(chance, RepTail(TheProblem(in), in->samples, Value(margin)));
  return judge_brackets(premises, chance, bracket_of(delta));
}
