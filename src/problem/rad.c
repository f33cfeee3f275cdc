#include "rad.h"
#include "cube_rad.h"

/*@ assigns \nothing; ensures Value(\result) == InverseRoot(d, Value(p)); */
PROVED num inverse_root(int d, num p) {
  const num one = num_int(1), base = num_div(one, num_int(d));
  return num_power(base, num_div(one, p));
}

/*@ assigns \nothing; ensures Value(\result) == MomentRate(Value(q)); */
PROVED num moment_rate(num q) {
  const num one = num_int(1), spread = num_power(num_int(4), num_div(one, q));
  return num_div(num_mul(spread, q), num_exp(one));
}

/*@ requires 1.0 < Value(p) && 1 <= d; assigns \nothing;
    ensures RadRate(Lp(Value(p)), d, Value(\result)); */
PROVED num lp_rate(num p, int d) {
  const num one = num_int(1), two = num_int(2);
  const num rate = num_power(num_int(d), num_abs(num_sub(one, num_div(two, p))));
  //@ assert Value(rate) == LpRate(Value(p), d);
  const num q = num_div(p, num_sub(p, one));
  //@ assert Value(q) == Conjugate(Value(p));
  const num moment = moment_rate(q);
  return num_select(mask_and(num_le(p, two), num_le(moment, rate)), moment, rate);
}

/* The coordinates can run through all sign patterns of k draws, up to one sign. */
/*@ requires 1 <= d; assigns \nothing; ensures 1 <= \result && SampleCount(2, \result - 1) <= d; */
PROVED int sign_patterns(int d) {
  int k = 1;
  /*@ loop invariant 1 <= k <= patterns <= d && patterns == SampleCount(2, k - 1);
      loop assigns k, patterns; loop variant d - patterns; */
  for (int patterns = 1; patterns <= d - patterns; patterns *= 2) k++;
  return k;
}

PROVED rad_model rad_model_of(const norm *norm, int d) {
  const num one = num_int(1), two = num_int(2), dim = num_int(d);
  if (norm->kind == NORM_L2) return (rad_model){one, root_of_ratio(one, dim), d};
  if (norm->kind == NORM_LINF) return (rad_model){dim, one, d};
  if (norm->kind == NORM_LP) {
    const num rate = lp_rate(norm->exponent, d);
    return (rad_model){rate, inverse_root(d, norm->exponent), d};
  }
  const num rate = num_mul(two, num_log(num_mul(two, dim)));
  //@ assert Value(rate) == L1Rate(d);
  return (rad_model){rate, one, sign_patterns(d)};
}

/*@ requires NormFormed(norm) && RadDefined(Primal(norm), d, n); assigns \nothing;
    ensures Between(\result, Rad(Primal(norm), d, n)); */
PROVED bracket modelled_rad(const norm *norm, int d, int n) {
  const rad_model model = rad_model_of(norm, d);
  const bracket cube = cube_rad(model.cube_dim, n), scaled = bracket_scaled(model.factor, cube);
  //@ assert Between(scaled, Value(model.factor) * Rad(Linf, model.cube_dim, n));
  const num low = num_max(cube_rad(1, n).low, scaled.low);
  return (bracket){low, num_min(num_int(1), root_of_ratio(model.rate, num_int(n)))};
}

PROVED bracket rad(const norm *norm, int d, int n) {
  //@ ghost norm_is_standard(norm, d);
  //@ assert RadDefined(Primal(norm), d, n);
  if (d == 1 || norm->kind == NORM_LINF || (norm->kind == NORM_L1 && d == 2)) return cube_rad(d, n);
  if (n <= d && norm->kind == NORM_L2) return bracket_of(root_of_ratio(num_int(1), num_int(n)));
  if (n <= d && norm->kind == NORM_LP && mask_all(num_le(num_int(2), norm->exponent)))
    return bracket_of(inverse_root(n, norm->exponent));
  return modelled_rad(norm, d, n);
}
