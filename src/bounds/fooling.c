#include "fooling.h"
#include "../../specs/lower_bound_coin.acsl"
#include "../../specs/lower_bound_feldman.acsl"

/*@ ghost
  /@ requires NormFormed(n) && Positive(d); assigns \nothing;
     ensures HoldsCorners(Primal(n), Whole(d)) && 1 <= Whole(d) && Whole(d) == Value(d); @/
  void norm_holds_corners(const norm *n, num d) {
    /@ assert 1 <= Whole(d); @/
    /@ assert n->kind == NORM_LP ==> HoldsCorners(Lp(Value(n->exponent)), Whole(d)); @/
    /@ assert HoldsCorners(L1, Whole(d)); @/
    /@ assert HoldsCorners(L2, Whole(d)); @/
    /@ assert HoldsCorners(Linf, Whole(d)); @/
  }
*/

/*@ assigns \nothing;
    ensures \result ==> Value(g.excess) < 2.0 * Value(m) * (2.0 * Value(t.p) - 1.0);
    ensures \result ==>
      2.0 * Value(m) * (2.0 * Value(t.k) - Value(t.n)) <= Value(t.n) * Value(g.slack); */
PROVED mask wrong_end_fits(goal g, tosses t, num m) {
  const num two = num_int(2), bias = num_sub(num_mul(two, t.p), num_int(1));
  const mask costly = num_lt(g.excess, num_mul(two, num_mul(m, bias)));
  const num seen = num_mul(two, num_mul(m, num_sub(num_mul(two, t.k), t.n)));
  return mask_and(costly, num_le(seen, num_mul(t.n, g.slack)));
}

PROVED mask coin_fools(goal g, tosses t, effort e) {
  const num one = num_int(1), m = num_min(g.bound, g.lipschitz);
  const mask sizes = mask_and(num_lt(num_int(0), m), num_le(one, t.n));
  const mask shape = mask_and(num_le(one, num_add(t.p, t.p)), wrong_end_fits(g, t, m));
  const mask fools = mask_and(mask_and(sizes, shape), num_lt(g.delta, heads_at_most(t, e).low));
  //@ ghost norm_holds_corners(g.norm, g.dim);
  /*@ assert fools ==> CoinFools(\min(Value(g.bound), Value(g.lipschitz)), Value(t.n), CRITERION(g),
                                 Value(t.p), Value(t.k)); */
  return fools;
}

/*@ assigns \nothing; ensures Value(\result) == CodeSize(Value(ball)); */
PROVED num code_size(num ball) {
  const num below = num_floor(num_mul(num_int(-1), num_div(num_int(1), ball)));
  //@ assert Value(below) == Floor(-(1.0 / Value(ball)));
  return num_neg(below);
}

/*@ assigns \nothing;
    ensures \result ==> 0.0 < Value(delta) < 1.0 && 0.0 <= Value(unseen) < 1.0 &&
      HazardAtMost(Value(delta)) < CodeSize(Value(ball)) * HazardAtLeast(Value(unseen)); */
PROVED mask some_corner_unseen(num delta, num ball, num unseen) {
  const num one = num_int(1), size = code_size(ball);
  const num each = num_max(unseen, num_neg(num_log(num_sub(one, unseen))));
  //@ assert Value(each) == HazardAtLeast(Value(unseen));
  const num safe = num_sub(one, delta),
            needed = num_min(num_div(delta, safe), num_neg(num_log(safe)));
  //@ assert Value(needed) == HazardAtMost(Value(delta));
  const mask proper = mask_and(num_le(num_int(0), unseen), num_lt(unseen, one));
  const mask likely = num_lt(needed, num_mul(size, each));
  return mask_and(mask_and(answer_is_fraction(delta).yes, proper), likely);
}

/*@ assigns \nothing;
    ensures \let height = 2.0 * Value(m) * Value(distance) / Value(g.dim);
      \result ==> Value(g.excess) < Value(t.p) * height &&
                  Value(t.k) * height <= Value(t.n) * Value(g.slack); */
PROVED mask corner_fits(goal g, tosses t, num m, num distance) {
  const num height = num_div(num_mul(num_int(2), num_mul(m, distance)), g.dim);
  const mask costly = num_lt(g.excess, num_mul(t.p, height));
  return mask_and(costly, num_le(num_mul(t.k, height), num_mul(t.n, g.slack)));
}

/*@ requires Positive(d) && Integral(Value(distance)) && EffortFormed(e); assigns \nothing;
    ensures HeadsAtMost(Value(d), Value(distance) - 1.0, 0.5) <= Value(\result); */
PROVED num hamming_ball(num d, num distance, effort e) {
  const num one = num_int(1), radius = num_sub(distance, one);
  //@ assert Floor(Value(radius)) == Floor(Value(distance)) - 1;
  return heads_at_most(tosses_of(d, radius, num_div(one, num_int(2))), e).high;
}

/*@ assigns \nothing; ensures Value(\result) == SphereBall(Value(d), Value(distance)); */
PROVED num sphere_ball(num d, num distance) {
  const num one = num_int(1), two = num_int(2);
  const num tau = num_sub(one, num_div(num_mul(two, distance), d));
  const num base = num_max(num_div(one, two), num_sub(one, num_mul(tau, tau)));
  return num_power(base, num_div(d, two));
}

/*@ requires GoalFormed(g) && Integral(Value(distance)) && EffortFormed(e); assigns \nothing;
    ensures HeadsAtMost(Whole(g.dim), Value(distance) - 1.0, 0.5) <= Value(\result) ||
            (Primal(g.norm) == L2 && SphereBall(Whole(g.dim), Value(distance)) <= Value(\result)); */
PROVED num crowded_share(goal g, num distance, effort e) {
  const num cube = hamming_ball(g.dim, distance, e);
  //@ assert Whole(g.dim) == Value(g.dim);
  return g.norm->kind == NORM_L2 ? num_min(cube, sphere_ball(g.dim, distance)) : cube;
}

PROVED mask code_fools(goal g, tosses t, num distance, effort e) {
  const num zero = num_int(0), one = num_int(1), m = num_min(g.bound, g.lipschitz);
  const mask sizes = mask_and(num_lt(zero, m), num_le(one, t.n));
  const mask spaced = mask_and(num_le(one, distance), num_le(num_add(distance, distance), g.dim));
  const mask shape = mask_and(mask_and(sizes, spaced), corner_fits(g, t, m, distance));
  const num ball = crowded_share(g, distance, e), unseen = heads_at_most(t, e).low;
  const mask fools = mask_and(shape, some_corner_unseen(g.delta, ball, unseen));
  //@ ghost norm_holds_corners(g.norm, g.dim);
  /*@ assert fools ==>
        CodeFools(Whole(g.dim), \min(Value(g.bound), Value(g.lipschitz)), Value(t.n), CRITERION(g),
                  Value(distance), Value(t.p), Value(t.k), Value(ball), Value(unseen)); */
  return fools;
}
