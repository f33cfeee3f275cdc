#include "norm.h"
#include "../../specs/lemmas/norms.acsl"

/*@ assigns \nothing; ensures Value(\result) == L1At(Coords(x)); */
PROVED num norm_l1(vector x) {
  const int d = vector_size(x);
  num sum = num_int(0);
  /*@ loop invariant 0 <= i <= d && Value(sum) == L1Upto(Coords(x), i);
      loop assigns i, sum; loop variant d - i; */
  for (int i = 0; i < d; i++) sum = num_add(sum, num_abs(vector_at(x, i)));
  return sum;
}

PROVED num norm_l2(vector x) { return num_sqrt(vector_squares(x)); }

/*@ assigns \nothing;
    ensures Value(\result) == LinfAt(Coords(x));
    ensures Within(Coords(x), -Value(\result), Value(\result)); */
PROVED num norm_linf(vector x) {
  const int d = vector_size(x);
  num largest = num_int(0);
  /*@ loop invariant 0 <= i <= d && Value(largest) == LinfUpto(Coords(x), i);
      loop invariant \forall integer k; 0 <= k < i ==> \abs(Coord(Coords(x), k)) <= Value(largest);
      loop assigns i, largest; loop variant d - i; */
  for (int i = 0; i < d; i++) largest = num_max(largest, num_abs(vector_at(x, i)));
  return largest;
}

PROVED num norm_reach(vector x) {
  return num_max(norm_linf(x), num_div(num_int(1), num_int(1 << 30)));
}

/*@ requires 1.0 < Value(p); assigns \nothing;
    ensures Value(\result) == LpAt(Value(p), Coords(x)); */
PROVED num norm_lp(num p, vector x) {
  const num scale = norm_reach(x);
  const num sum = vector_powers(x, scale, p);
  const num length = num_mul(scale, num_power(sum, num_div(num_int(1), p)));
  //@ assert Value(length) == RescaledLp(Value(p), Coords(x), Value(scale));
  return length;
}

/*@ ghost void norm_is_standard(const norm *n, int d) {} */

PROVED num norm_primal(const norm *n, vector x) {
  if (n->kind == NORM_L2) return norm_l2(x);
  if (n->kind == NORM_L1) return norm_l1(x);
  if (n->kind == NORM_LINF) return norm_linf(x);
  return norm_lp(n->exponent, x);
}

PROVED num norm_dual(const norm *n, vector g) {
  if (n->kind == NORM_L2) return norm_l2(g);
  if (n->kind == NORM_L1) return norm_linf(g);
  if (n->kind == NORM_LINF) return norm_l1(g);
  const num conjugate = num_div(n->exponent, num_sub(n->exponent, num_int(1)));
  //@ assert Value(conjugate) == Conjugate(Value(n->exponent));
  return norm_lp(conjugate, g);
}
