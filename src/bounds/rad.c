#include "rad.h"
#include "../../specs/lemmas/duals.acsl"

/*@ requires Positive(d); assigns \nothing;
    ensures Value(\result) == InverseRoot(Whole(d), Value(p)); */
PROVED num inverse_root(num d, num p) {
  const num one = num_int(1), base = num_div(one, d);
  return num_power(base, num_div(one, p));
}

/*@ assigns \nothing; ensures Value(\result) == MomentRate(Value(q)); */
PROVED num moment_rate(num q) {
  const num one = num_int(1), spread = num_power(num_int(4), num_div(one, q));
  return num_div(num_mul(spread, q), num_exp(one));
}

/*@ requires 1.0 < Value(p) && Positive(d); assigns \nothing;
    ensures RadRate(Lp(Value(p)), Whole(d), Value(\result)); */
PROVED num lp_rate(num p, num d) {
  const num one = num_int(1), two = num_int(2);
  const num rate = num_power(d, num_abs(num_sub(one, num_div(two, p))));
  //@ assert Value(rate) == LpRate(Value(p), Whole(d));
  const num q = num_div(p, num_sub(p, one));
  //@ assert Value(q) == Conjugate(Value(p));
  const num moment = moment_rate(q);
  return num_select(mask_and(num_le(p, two), num_le(moment, rate)), moment, rate);
}

/* The coordinates can run through all sign patterns of k draws, up to one sign. */
/*@ requires Positive(d); assigns \nothing;
    ensures 1 <= \result && SampleCount(2, \result - 1) <= Whole(d); */
PROVED int sign_patterns(num d) {
  num patterns = num_int(1);
  int k = 1;
  /*@ loop invariant 1 <= k <= 64 && Value(patterns) == SampleCount(2, k - 1);
      loop invariant Value(patterns) <= Value(d);
      loop assigns k, patterns; loop variant 64 - k; */
  for (; k < 64 && mask_all(num_le(num_add(patterns, patterns), d)); k++)
    patterns = num_add(patterns, patterns);
  return k;
}

PROVED rad_model rad_model_of(const norm *norm, num d) {
  const num one = num_int(1), two = num_int(2);
  //@ assert 1 <= Whole(d) && Whole(d) == Value(d);
  //@ assert Root(1.0, Value(d)) == Root(1.0, Whole(d));
  if (norm->kind == NORM_L2) return (rad_model){one, root_of_ratio(one, d), d};
  if (norm->kind == NORM_LINF) return (rad_model){d, one, d};
  if (norm->kind == NORM_LP) {
    const num rate = lp_rate(norm->exponent, d);
    return (rad_model){rate, inverse_root(d, norm->exponent), d};
  }
  const num rate = num_mul(two, num_log(num_mul(two, d)));
  //@ assert Value(rate) == L1Rate(Whole(d));
  return (rad_model){rate, one, positive(sign_patterns(d))};
}

/*@ requires NormFormed(norm) && Positive(d) && Positive(n) && LEAST_ANCHOR <= anchor;
    requires RadDefined(Primal(norm), Whole(d), Whole(n)); assigns \nothing;
    ensures Between(\result, Rad(Primal(norm), Whole(d), Whole(n))); */
PROVED bracket modelled_rad(const norm *norm, num d, num n, int anchor) {
  const rad_model model = rad_model_of(norm, d);
  const bracket scaled = bracket_scaled(model.factor, cube_rad(model.cube_dim, n, anchor));
  //@ assert Between(scaled, Value(model.factor) * Rad(Linf, Whole(model.cube_dim), Whole(n)));
  const num one = positive(1), low = num_max(cube_rad(one, n, anchor).low, scaled.low);
  const num high = root_of_ratio(model.rate, n);
  //@ assert Value(high) == Root(Value(model.rate), Whole(n));
  return (bracket){low, num_min(one, high)};
}

/*@ requires NormFormed(norm) && Positive(d); assigns \nothing;
    ensures \result ==> Whole(d) == 1 || Primal(norm) == Linf ||
                        (Primal(norm) == L1 && Whole(d) == 2); */
PROVED bool is_cube(const norm *norm, num d) {
  if (norm->kind == NORM_LINF) return true;
  return mask_all(num_le(d, num_int(norm->kind == NORM_L1 ? 2 : 1)));
}

PROVED bracket rad_of_counts(const norm *norm, num d, num n, int anchor) {
  //@ assert ExactDual(Primal(norm), Dual(norm), Whole(d));
  //@ assert RadDefined(Primal(norm), Whole(d), Whole(n));
  if (is_cube(norm, d)) return cube_rad(d, n, anchor);
  const bool few = mask_all(num_le(n, d));
  //@ assert few ==> 1 <= Whole(n) <= Whole(d) && Root(1.0, Value(n)) == Root(1.0, Whole(n));
  if (few && norm->kind == NORM_L2) return bracket_of(root_of_ratio(num_int(1), n));
  if (few && norm->kind == NORM_LP && mask_all(num_le(num_int(2), norm->exponent)))
    return bracket_of(inverse_root(n, norm->exponent));
  return modelled_rad(norm, d, n, anchor);
}

PROVED bracket rad(const norm *norm, int d, int n) {
  const num dim = positive(d);
  return rad_of_counts(norm, dim, positive(n), RAD_ANCHOR);
}
