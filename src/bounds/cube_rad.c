#include "cube_rad.h"

PROVED num positive(int k) { return num_int(k); }

PROVED num root_of_ratio(num a, num b) { return num_sqrt(num_max(num_int(0), num_div(a, b))); }

/*@ requires 1 <= t && Value(ramp) == WalkRamp(Value(j), t - 1); assigns \nothing;
    ensures Value(\result) == WalkRamp(Value(j), t); */
PROVED num longer_walk(num ramp, num j, int t) {
  const num pairs = num_int(t), taken = num_step(num_sub(j, pairs));
  return num_mul(ramp, num_add(num_int(1), num_div(taken, num_mul(num_int(2), pairs))));
}

/*@ assigns \nothing;
    ensures Value(\result) ==
      WalkGrown(Value(start), Value(m), Value(j), Value(twice), Value(once)); */
PROVED num walk_grown(num start, num m, num j, num twice, num once) {
  const num one = num_int(1), two = num_int(2);
  const num top = num_mul(num_mul(start, num_add(num_mul(two, j), one)), twice);
  const num steps = num_add(num_mul(two, m), one);
  return num_div(top, num_mul(steps, num_mul(once, once)));
}

/*@ assigns \nothing;
    ensures Value(\result) == WalkSide(Value(start), Value(m), Value(j), Value(side)); */
PROVED num walk_side(num start, num m, num j, num side) {
  const num two = num_int(2), from = num_mul(two, m);
  const num twice = stirling_growth(from, num_mul(two, j), side);
  return walk_grown(start, m, j, twice, stirling_growth(m, j, num_neg(side)));
}

/*@ requires Counted(Value(j)) && LEAST_ANCHOR <= anchor; assigns \nothing;
    ensures Between(\result, Walk(Whole(j))); */
PROVED bracket walk(num j, int anchor) {
  num ramp = num_int(1);
  int t = 0;
  /*@ loop invariant 0 <= t <= anchor && Value(ramp) == WalkRamp(Value(j), t);
      loop assigns t, ramp; loop variant anchor - t; */
  for (; t < anchor && !mask_all(num_le(j, num_int(t))); t++) ramp = longer_walk(ramp, j, t + 1);
  //@ assert WalkEnds(Value(j), t, Value(ramp));
  const num m = num_int(t);
  if (mask_all(num_le(j, m))) return bracket_of(ramp);
  if (t < anchor || !mask_all(num_le(m, j))) return (bracket){ramp, num_add(ramp, j)};
  //@ assert WalkAnchored(t, Value(j), Value(ramp));
  const num low = walk_side(ramp, m, j, num_int(-1));
  return (bracket){low, walk_side(ramp, m, j, num_int(1))};
}

/*@ assigns \nothing;
    ensures Value(\result) == CubeShare(Value(n), Value(used), Value(pairs), Value(j)); */
PROVED num cube_share(num n, num used, num pairs, num j) {
  const num two = num_int(2), longer = num_sub(pairs, num_mul(j, used));
  return num_div(num_add(used, num_div(longer, num_add(num_mul(two, j), two))), n);
}

PROVED bracket cube_rad(num d, num n, int anchor) {
  const num used = num_min(d, n), spare = num_sub(n, used);
  const num pairs = num_floor(num_div(spare, num_int(2))), j = num_floor(num_div(pairs, used));
  //@ assert CubeDivided(Value(d), Value(n), Value(used), Value(pairs), Value(j));
  const num share = cube_share(n, used, pairs, j);
  return bracket_scaled(share, walk(j, anchor));
}
