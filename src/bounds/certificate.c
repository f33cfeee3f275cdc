#include "certificate.h"
#include "../../specs/lemmas/certificate.acsl"
#include "../../specs/theorem_1_sharp.acsl"
#include "../problem/power.h"
#include "layers.h"
#include "rad.h"

/*@ assigns \nothing;
    ensures \result ==>
      TrivialPlan(Value(g.lipschitz), Value(g.bound), Value(g.excess), Value(g.delta)); */
PROVED mask cannot_fail(goal g) {
  const num zero = num_int(0), most = num_mul(num_int(2), num_min(g.bound, g.lipschitz));
  return mask_and(num_le(zero, g.delta), num_le(num_max(zero, most), g.excess));
}

/*@ assigns \nothing;
    ensures Value(\result) ==
      LineRate(Value(g.lipschitz), Value(n), Value(g.slack), Value(g.excess)); */
PROVED num line_rate(goal g, num n) {
  const num gap = num_sub(g.excess, g.slack), top = num_mul(n, num_mul(gap, gap));
  return num_div(top, num_mul(num_int(8), num_mul(g.lipschitz, g.lipschitz)));
}

/*@ assigns \nothing; ensures \result ==> LinePlan(Value(g.lipschitz), Value(n), CRITERION(g)); */
PROVED mask line_plan(goal g, num n) {
  const num zero = num_int(0), rate = line_rate(g, n), near = decay(rate);
  const mask apart = mask_and(num_le(zero, g.slack), num_lt(g.slack, g.excess));
  const mask rare = num_le(num_add(near, num_exp(num_mul(num_int(-4), rate))), g.delta);
  return mask_and(mask_and(num_lt(zero, g.lipschitz), apart), rare);
}

/*@ logic real Twice(real a, real b) = 2.0 * a * b; */

/*@ assigns \nothing; ensures Value(\result) == Twice(Value(a), Value(b)); */
PROVED num twice_product(num a, num b) { return num_mul(num_mul(num_int(2), a), b); }

/*@ assigns \nothing;
    ensures Value(\result) == EuclideanRep(Value(lipschitz), Value(n), Value(chance)); */
PROVED num euclidean_rep(num lipschitz, num n, num chance) {
  const num odds = num_div(num_sub(num_int(1), chance), num_mul(chance, n));
  return twice_product(lipschitz, num_sqrt(num_max(num_int(0), odds)));
}

/*@ requires GoalFormed(g); assigns \nothing;
    ensures \result ==> EuclideanPlan(Whole(g.dim), Value(g.lipschitz), Value(g.bound), Value(n),
                                      CRITERION(g), Value(gamma), Value(risk)); */
PROVED mask euclidean_plan(goal g, num n, num gamma, num risk) {
  const num chance = num_min(num_div(num_int(1), num_int(2)), num_sub(g.delta, risk));
  const mask paid =
      layers_pay(g, n, g.lipschitz, euclidean_rep(g.lipschitz, n, chance), gamma, risk);
  return mask_and(paid, mask_and(num_le(g.lipschitz, g.bound), num_lt(risk, g.delta)));
}

/*@ logic real Confidence(real chance, real n) = \sqrt(\max(0.0, 8.0 * \log(1.0 / chance) / n)); */

/*@ assigns \nothing; ensures Value(\result) == Confidence(Value(chance), Value(n)); */
PROVED num confidence_root(num chance, num n) {
  const num odds = num_mul(num_int(8), num_log(num_div(num_int(1), chance)));
  return num_sqrt(num_max(num_int(0), num_div(odds, n)));
}

/*@ assigns \nothing;
    ensures Value(\result) ==
      AnyNormRep(Value(lipschitz), Value(m), Value(n), Value(rad), Value(chance)); */
PROVED num any_norm_rep(num lipschitz, num m, num n, num rad, num chance) {
  const num margin = num_mul(m, confidence_root(chance, n));
  return num_add(twice_product(lipschitz, rad), margin);
}

/*@ requires GoalFormed(g); assigns \nothing;
    ensures \result ==> SufficesFrom(CLASS(g), Value(n), CRITERION(g)); */
PROVED mask any_norm_plan(goal g, num n, num gamma, num risk) {
  const num m = num_min(g.bound, g.lipschitz), rate = rad_model_of(g.norm, g.dim).rate;
  const num most = root_of_ratio(rate, n);
  const num rho = any_norm_rep(g.lipschitz, m, n, most, num_sub(g.delta, risk));
  const mask shared = mask_and(num_lt(risk, g.delta), num_le(g.delta, num_int(1)));
  const mask paid = mask_and(shared, layers_pay(g, n, m, rho, gamma, risk));
  /*@ assert paid ==>
        RatedPlan(CLASS(g), Value(n), CRITERION(g), Value(rate), Value(gamma), Value(risk)); */
  return paid;
}

PROVED mask certifies(goal g, route by, num n0, num gamma, num risk) {
  if (by == ROUTE_TRIVIAL) return cannot_fail(g);
  if (by == ROUTE_ANY_NORM) return any_norm_plan(g, n0, gamma, risk);
  if (by == ROUTE_LINE) return mask_and(num_le(g.dim, num_int(1)), line_plan(g, n0));
  if (g.norm->kind != NORM_L2) return mask_of(false);
  return euclidean_plan(g, n0, gamma, risk);
}
