#include "stirling.h"

/*@ assigns \nothing; ensures Value(\result) == 1.0 / under - Value(y) * Value(rest); */
PROVED num series_term(int under, num y, num rest) {
  return num_sub(num_div(num_int(1), num_int(under)), num_mul(y, rest));
}

/*@ assigns \nothing; ensures Value(\result) == SeriesAt(Value(x), Value(y), Value(side)); */
PROVED num series_at(num x, num y, num side) {
  const num last = series_term(1680, y, series_term(1188, y, num_div(side, num_int(400))));
  return num_mul(x, series_term(12, y, series_term(360, y, series_term(1260, y, last))));
}

/*@ assigns \nothing; ensures Value(\result) == Series(Value(n), Value(side)); */
PROVED num series_of(num n, num side) {
  const num x = num_div(num_int(1), n);
  return series_at(x, num_mul(x, x), side);
}

PROVED num stirling_growth(num m, num n, num side) {
  const num root = num_sqrt(num_max(num_int(0), num_div(n, m))), far = series_of(n, side);
  return num_mul(root, num_exp(num_sub(far, series_of(m, side))));
}

/*@ requires Counted(Value(n)) && Value(n) <= anchor; assigns \nothing;
    ensures Value(\result) == Stirling(Value(n)) && 0.0 < Value(\result); */
PROVED num exact_stirling(num n, int anchor) {
  const num one = num_int(1), base = num_max(one, n);
  num ramp = one;
  int j = 0;
  /*@ loop invariant 0 <= j <= anchor && Value(ramp) == Ramp(Value(n), j);
      loop assigns j, ramp; loop variant anchor - j; */
  for (; j < anchor && !mask_all(num_le(n, num_int(j))); j++)
    ramp = num_mul(ramp, num_min(one, num_div(num_int(j + 1), base)));
  //@ assert RampEnds(Value(n), j, Value(ramp));
  return num_mul(ramp, num_exp(n));
}

/*@ assigns \nothing;
    ensures Value(\result) == Grown(Value(start), Value(m), Value(n), (real)side); */
PROVED num grown(num start, num m, num n, int side) {
  return num_mul(start, stirling_growth(m, n, num_int(side)));
}

PROVED bracket stirling(num n, int anchor) {
  const num m = num_int(anchor), one = num_int(1);
  if (mask_all(num_le(n, m))) return bracket_of(exact_stirling(n, anchor));
  if (!mask_all(num_le(m, n))) return (bracket){one, num_mul(num_int(3), num_add(n, one))};
  //@ assert Floor(Value(m)) == anchor;
  //@ assert Anchored(Value(m), Value(n));
  const num start = exact_stirling(m, anchor), low = grown(start, m, n, -1);
  return (bracket){low, grown(start, m, n, 1)};
}
