#include "plan.h"
#include "../problem/power.h"

#define AT(name) vector_at(k, PLAN_##name)

/*@ assigns \nothing; ensures Value(\result) == Value(a) / (Value(b) + Value(c)); */
PROVED num over_sum(num a, num b, num c) { return num_div(a, num_add(b, c)); }

/*@ requires Size(k) == PLAN_NUMBERS; assigns \nothing;
    ensures Value(\result) == ClaimsFactor(Coords(k), step); */
PROVED num claims_factor(vector k, int step) {
  const num one = num_int(1), two = num_int(2), radius = AT(NET_RADIUS), slack = AT(ERM_SLACK);
  const num rep = AT(REP_BOUND), net_excess = AT(NET_EXCESS), divergence = AT(DIVERGENCE);
  const num gap = AT(GAP), seen_gap = AT(SEEN_GAP), seen = AT(SEEN_DIVERGENCE);
  const num chernoff = AT(CHERNOFF);
  if (step == 0) return over_sum(slack, one, radius);
  if (step == 1) return over_sum(AT(CONSTANT), net_excess, radius);
  if (step == 2) return over_sum(gap, slack, rep);
  if (step == 3) return over_sum(seen_gap, slack, rep);
  if (step == 4) return over_sum(net_excess, divergence, gap);
  if (step == 5) return num_div(seen, seen_gap);
  if (step == 6) return num_div(divergence, num_mul(two, seen));
  if (step == 7) return num_div(chernoff, chernoff_constant());
  return num_div(num_mul(AT(RATE), divergence), chernoff);
}

/*@ requires Size(k) == PLAN_NUMBERS; assigns \nothing;
    ensures Value(\result) == NetFactor(Coords(k), step); */
PROVED num net_factor(vector k, int step) {
  const num two = num_int(2), least = num_div(AT(CONSTANT), two), rate = AT(RATE);
  const num base = AT(COVER_BASE), numerator = AT(COVER_NUMERATOR), size = AT(NET_SIZE);
  const num net_term = AT(NET_TERM);
  if (step == 0) return num_min(base, num_div(numerator, two));
  if (step == 1) return over_sum(size, num_div(base, least), num_div(numerator, AT(NET_RADIUS)));
  if (step == 2) return num_div(net_term, rate);
  const num paid = num_mul(net_term, num_log(num_mul(AT(LOG_TERM), least)));
  return num_div(paid, num_mul(rate, num_log(num_mul(size, least))));
}

/*@ requires Size(k) == PLAN_NUMBERS; assigns \nothing;
    ensures Value(\result) == Noise1Factor(Coords(k), step); */
PROVED num noise_1_factor(vector k, int step) {
  const num concentration = AT(CONCENTRATION), noise_term = AT(NOISE_TERM), rep = AT(REP_BOUND);
  if (step == 0) return concentration;
  const num four = num_int(4), least = num_div(AT(CONSTANT), num_int(2));
  const num astray = num_div(num_mul(four, concentration), num_mul(num_mul(rep, rep), noise_term));
  const num unlucky = decay(num_div(num_mul(noise_term, least), AT(RATE)));
  return over_sum(num_div(num_int(1), four), astray, unlucky);
}

/*@ requires Size(k) == PLAN_NUMBERS; assigns \nothing;
    ensures Value(\result) == Noise2Factor(Coords(k), step); */
PROVED num noise_2_factor(vector k, int step) {
  const num two = num_int(2), concentration = AT(CONCENTRATION), noise_term = AT(NOISE_TERM);
  if (step == 0) return num_div(concentration, num_int(8));
  if (step == 2) return AT(RAD_TERM);
  if (step == 3) return num_div(AT(ODDS), two);
  if (step != 1) return num_div(num_mul(noise_term, num_div(AT(CONSTANT), two)), AT(RATE));
  const num margin = num_sqrt(num_max(num_int(0), num_div(concentration, noise_term)));
  return over_sum(AT(REP_BOUND), num_div(two, AT(RAD_SCALE)), margin);
}

PROVED num step_factor(vector k, int theorem, int step) {
  if (step < 9) return claims_factor(k, step);
  if (step < 13) return net_factor(k, step - 9);
  return theorem == 1 ? noise_1_factor(k, step - 13) : noise_2_factor(k, step - 13);
}

PROVED mask plan_works(vector k, int theorem) {
  const int steps = theorem == 1 ? PLAN_1_STEPS : PLAN_2_STEPS;
  mask positive = mask_of(true), paid = mask_of(true);
  /*@ loop invariant 0 <= i <= PLAN_NUMBERS;
      loop invariant positive ==> \forall integer j; 0 <= j < i ==> 0.0 < Coord(Coords(k), j);
      loop assigns i, positive; loop variant PLAN_NUMBERS - i; */
  for (int i = 0; i < PLAN_NUMBERS; i++)
    positive = mask_and(positive, num_lt(num_int(0), vector_at(k, i)));
  /*@ loop invariant 0 <= step <= steps;
      loop invariant paid ==>
        \forall integer j; 0 <= j < step ==> 1.0 <= StepFactor(Coords(k), theorem, j);
      loop assigns step, paid; loop variant steps - step; */
  for (int step = 0; step < steps; step++)
    paid = mask_and(paid, num_le(num_int(1), step_factor(k, theorem, step)));
  //@ assert positive && paid ==> PlanWorks(Coords(k), theorem);
  return mask_and(positive, paid);
}

#undef AT
