#include "setting.h"
#include "../../specs/lemmas/setting.acsl"
#include "distribution.h"
#include "vectors.h"

/*@ requires ProblemFormed(p); assigns \nothing;
    ensures \result ==> LossesFit(ProblemOf(p), Size(p->weights)); */
PROVED mask losses_fit(const problem *p) {
  const int m = vector_size(p->weights);
  mask fit = mask_of(true);
  /*@ loop invariant 0 <= z <= m && (fit ==> LossesFit(ProblemOf(p), z));
      loop assigns z, fit; loop variant m - z; */
  for (int z = 0; z < m; z++) {
    const loss *f = p->losses + z;
    const vector g = matrix_row(p->subgradients, z);
    const mask admissible = loss_fits(f, &p->space);
    const mask touches = loss_has_subgradient(f, &p->space, p->minimizer, g);
    //@ assert admissible && touches ==> LossFits(ProblemOf(p), z);
    fit = mask_and(fit, mask_and(admissible, touches));
  }
  return fit;
}

/*@ requires ProblemFormed(p) && Evaluates(e, ProblemOf(p), Coords(e.point)); assigns \nothing;
    ensures \result ==> !Setting(ProblemOf(p)); */
PROVED mask fails_at_point(const problem *p, evaluation e) {
  const int m = vector_size(p->weights);
  const num allowed = num_mul(p->space.lipschitz, norm_primal(&p->space.norm, e.step));
  mask fails = num_lt(vector_dot(e.gradient, e.step), num_int(0));
  /*@ loop invariant 0 <= z <= m && (fails && e.in_ball.yes ==> !Setting(ProblemOf(p)));
      loop assigns z, fails; loop variant m - z; */
  for (int z = 0; z < m; z++) {
    const num rise = vector_at(e.rises, z);
    const mask unbounded = num_lt(p->space.bound, num_abs(vector_at(e.losses, z)));
    const mask steep = num_lt(allowed, num_abs(rise));
    const mask below = num_lt(rise, vector_dot(matrix_row(p->subgradients, z), e.step));
    //@ assert unbounded || steep || below ==> LossFails(ProblemOf(p), z, Coords(e.point));
    fails = mask_or(fails, mask_or(unbounded, mask_or(steep, below)));
  }
  return mask_and(fails, e.in_ball.yes);
}

PROVED answer setting_check(const problem *p, evaluation e) {
  const answer distribution = distribution_check(p->weights);
  const answer basics = answer_and(distribution, problem_in_ball(p, p->minimizer));
  const num reach = norm_dual(&p->space.norm, e.gradient);
  const mask optimal = num_le(num_add(reach, vector_dot(e.gradient, p->minimizer)), num_int(0));
  const mask certified = mask_and(mask_and(basics.yes, optimal), losses_fit(p));
  //@ ghost norm_is_standard(&p->space.norm, p->space.dim);
  //@ assert certified ==> SettingCertified(ProblemOf(p), Dual(&p->space.norm));
  if (mask_all(certified)) return answer_if(certified);
  return (answer){certified, mask_or(basics.no, fails_at_point(p, e))};
}

PROVED answer setting_is_euclidean(const problem *p) {
  const answer gentle = answer_le(p->space.lipschitz, num_int(1));
  const answer limits = answer_and(gentle, answer_le(p->space.bound, num_int(1)));
  if (p->space.norm.kind == NORM_L2) return limits;
  const vector ones = vector_repeated(num_int(1), p->space.dim);
  const num own = norm_primal(&p->space.norm, ones);
  const mask differs = answer_eq(own, norm_l2(ones)).no;
  return answer_and(limits, (answer){mask_of(false), differs});
}

PROVED mask minimizer_fails(const problem *p, evaluation e) {
  const mask better = num_lt(vector_dot(p->weights, e.rises), num_int(0));
  //@ assert better ==> Excess(ProblemOf(p), Coords(e.point)) < 0.0;
  return mask_or(problem_in_ball(p, p->minimizer).no, mask_and(e.in_ball.yes, better));
}

PROVED answer minimizer_check(const problem *p, evaluation e) {
  const mask certified = setting_check(p, e).yes;
  if (mask_all(certified)) return answer_if(certified);
  const mask fails = minimizer_fails(p, e);
  return (answer){certified, mask_or(distribution_check(p->weights).no, fails)};
}
