#include "bracket.h"
#include "../../specs/lemmas/brackets.acsl"

PROVED bracket bracket_of(num a) { return (bracket){a, a}; }

PROVED bracket bracket_scaled(num a, bracket b) {
  const num from = num_mul(a, b.low), to = num_mul(a, b.high);
  //@ assert \forall real v; Between(b, v) ==> Scales(Value(a), Value(b.low), v, Value(b.high));
  return (bracket){num_min(from, to), num_max(from, to)};
}

PROVED bracket bracket_shifted(bracket b, num a) {
  return (bracket){num_add(b.low, a), num_add(b.high, a)};
}

PROVED bracket bracket_divided(bracket b, int n) {
  const num low = num_div(b.low, num_int(n));
  //@ assert \forall real v; Between(b, v) ==> Divides(Value(b.low), v, Value(b.high), n);
  return (bracket){low, num_div(b.high, num_int(n))};
}

PROVED answer bracket_le(bracket b, num a) {
  const mask yes = num_le(b.high, a);
  return (answer){yes, num_lt(a, b.low)};
}

PROVED answer bracket_lt(bracket b, num a) {
  const mask yes = num_lt(b.high, a);
  return (answer){yes, num_le(a, b.low)};
}
