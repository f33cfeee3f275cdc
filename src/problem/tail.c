#include "tail.h"
#include "../../specs/lemmas/binomial.acsl"
#include "countdown.h"
#include "merge.h"
#include "power.h"

/*@ requires 1 <= Size(v); assigns \nothing; ensures AtLeast(Coords(v), Value(\result)); */
PROVED num lower_bound(vector v) {
  const int m = vector_size(v);
  num low = vector_at(v, 0);
  /*@ loop invariant 1 <= z <= m;
      loop invariant \forall integer i; 0 <= i < z ==> Value(low) <= Coord(Coords(v), i);
      loop assigns z, low; loop variant m - z; */
  for (int z = 1; z < m; z++) low = num_min(low, vector_at(v, z));
  return low;
}

/*@ requires 0 <= j <= n < TAIL_MOST_TERMS;
    requires Value(coefficient) == Coefficient(Value(a), n, j); assigns \nothing;
    ensures Value(\result) == Coefficient(Value(a), n, j + 1); */
PROVED num next_coefficient(num coefficient, num a, int n, int j) {
  return num_mul(coefficient, num_div(num_mul(num_int(n - j), a), num_int(j + 1)));
}

/*@ requires 2 <= Size(p) == Size(v) && 0 <= n < TAIL_MOST_TERMS && AtLeast(Coords(v), Value(low));
    assigns \nothing;
    ensures Value(\result) == PartialTail(Coords(p), Coords(v), 2, n, Value(t)); */
PROVED num pair_tail(vector p, vector v, num low, int n, num t) {
  const num p0 = vector_at(p, 0), p1 = vector_at(p, 1), v0 = vector_at(v, 0), v1 = vector_at(v, 1);
  num sum = num_int(0), coefficient = num_int(1);
  countdown most = countdown_start(t, v1, low, n), exact = countdown_start(t, v1, v0, n);
  int j = 0;
  /*@ loop invariant 0 <= j <= n + 1 && Value(coefficient) == Coefficient(Value(p1), n, j);
      loop invariant Counts(most, Value(t), Value(v1), Value(low), n, j);
      loop invariant Counts(exact, Value(t), Value(v1), Value(v0), n, j);
      loop invariant Value(sum) == Horner(Coords(p), Coords(v), n, Value(t), j);
      loop assigns j, sum, coefficient, most, exact; loop variant n + 1 - j; */
  for (; j <= n && !mask_all(num_lt(most.left, num_int(0))); j++) {
    const num term = num_mul(coefficient, num_step(exact.left));
    //@ assert Value(term) == PairTerm(Coords(p), Coords(v), n, Value(t), j);
    sum = num_add(num_mul(p0, sum), term);
    coefficient = next_coefficient(coefficient, p1, n, j);
    most = countdown_next(most);
    exact = countdown_next(exact);
  }
  //@ assert Exhausted(Coords(v), Value(low), 2, n, Value(t), j);
  return num_mul(sum, natural_power(p0, n + 1 - j));
}

/*@ requires 1 <= k <= Size(p) == Size(v) && 0 <= n < TAIL_MOST_TERMS;
    requires AtLeast(Coords(v), Value(low)); decreases k; assigns \nothing;
    ensures Value(\result) == PartialTail(Coords(p), Coords(v), k, n, Value(t)); */
PROVED num partial_tail(vector p, vector v, num low, int k, int n, num t) {
  if (k == 2) return pair_tail(p, v, low, n, t);
  const num weight = vector_at(p, k - 1), value = vector_at(v, k - 1);
  if (k == 1) return num_mul(natural_power(weight, n), num_step(left(t, n, value)));
  num sum = num_int(0), coefficient = num_int(1);
  int j = 0;
  /*@ loop invariant 0 <= j <= n + 1 && Value(coefficient) == Coefficient(Value(weight), n, j);
      loop invariant Value(sum) == Expansion(Coords(p), Coords(v), k, n, Value(t), j);
      loop assigns j, sum, coefficient; loop variant n + 1 - j; */
  for (; j <= n; j++) {
    const num rest = left(t, j, value);
    if (mask_all(num_lt(left(rest, n - j, low), num_int(0)))) break;
    const num term = num_mul(coefficient, partial_tail(p, v, low, k - 1, n - j, rest));
    //@ assert Value(term) == Term(Coords(p), Coords(v), k, n, Value(t), j);
    sum = num_add(sum, term);
    coefficient = next_coefficient(coefficient, weight, n, j);
  }
  //@ assert Exhausted(Coords(v), Value(low), k, n, Value(t), j);
  return sum;
}

/*@ requires 1 <= k <= MERGE_MOST_VALUES && 0 <= n; assigns \nothing;
    ensures \result ==> n < TAIL_MOST_TERMS; */
PROVED bool affordable(int k, int n) {
  if (n >= TAIL_MOST_TERMS) return false;
  long long terms = 1;
  /*@ loop invariant 1 <= i <= k && 0 <= terms <= TAIL_MOST_TERMS;
      loop assigns i, terms; loop variant k - i; */
  for (int i = 1; i < k; i++) {
    terms = terms * (n + i) / i;
    if (terms > TAIL_MOST_TERMS) return false;
  }
  return true;
}

PROVED tail lower_tail(vector p, vector v, int n, num t) {
  const law merged = merge_equal_values(p, v);
  const int k = vector_size(merged.values);
  if (!merged.complete || !affordable(k, n)) return (tail){false, num_unknown()};
  const num low = lower_bound(merged.values);
  return (tail){true, partial_tail(merged.weights, merged.values, low, k, n, t)};
}
