#include "vectors.h"

PROVED num vector_sum(vector u) {
  const int n = vector_size(u);
  num sum = num_int(0);
  /*@ loop invariant 0 <= i <= n && Value(sum) == SumUpto(Coords(u), i);
      loop assigns i, sum; loop variant n - i; */
  for (int i = 0; i < n; i++) sum = num_add(sum, vector_at(u, i));
  return sum;
}

PROVED num vector_largest(vector u) {
  const int n = vector_size(u);
  num largest = vector_at(u, 0);
  /*@ loop invariant 1 <= i <= n && Value(largest) == LargestUpto(Coords(u), i);
      loop assigns i, largest; loop variant n - i; */
  for (int i = 1; i < n; i++) largest = num_max(largest, vector_at(u, i));
  return largest;
}

PROVED answer vector_within(vector u, num low, num high) {
  const int n = vector_size(u);
  answer within = answer_of(true);
  /*@ loop invariant 0 <= i <= n;
      loop invariant DECIDES(within,
        \forall integer k; 0 <= k < i ==> Value(low) <= Coord(Coords(u), k) <= Value(high));
      loop assigns i, within; loop variant n - i; */
  for (int i = 0; i < n; i++) {
    const num a = vector_at(u, i);
    within = answer_and(within, answer_and(answer_le(low, a), answer_le(a, high)));
  }
  return within;
}

PROVED mask vector_equal(vector u, vector v) {
  const int n = vector_size(u);
  mask equal = mask_of(true);
  /*@ loop invariant 0 <= i <= n;
      loop invariant equal ==>
        \forall integer k; 0 <= k < i ==> Coord(Coords(u), k) == Coord(Coords(v), k);
      loop assigns i, equal; loop variant n - i; */
  for (int i = 0; i < n; i++)
    equal = mask_and(equal, answer_eq(vector_at(u, i), vector_at(v, i)).yes);
  return equal;
}

PROVED vector vector_scaled(num a, vector u) {
  const int n = vector_size(u);
  vector scaled = vector_empty(n);
  /*@ loop invariant 0 <= i <= n && Size(scaled) == i;
      loop invariant Coords(scaled) == ScaledUpto(Value(a), Coords(u), i);
      loop assigns i, scaled; loop variant n - i; */
  for (int i = 0; i < n; i++) scaled = vector_append(scaled, num_mul(a, vector_at(u, i)));
  return scaled;
}

PROVED vector vector_floored(num a, vector u) {
  const int n = vector_size(u);
  vector floored = vector_empty(n);
  /*@ loop invariant 0 <= i <= n && Size(floored) == i;
      loop invariant Coords(floored) == FlooredUpto(Value(a), Coords(u), i);
      loop assigns i, floored; loop variant n - i; */
  for (int i = 0; i < n; i++) floored = vector_append(floored, num_max(a, vector_at(u, i)));
  return floored;
}

PROVED vector vector_repeated(num a, int n) {
  vector repeated = vector_empty(n);
  /*@ loop invariant 0 <= i <= n && Size(repeated) == i;
      loop invariant Coords(repeated) == Repeated(Value(a), i);
      loop assigns i, repeated; loop variant n - i; */
  for (int i = 0; i < n; i++) repeated = vector_append(repeated, a);
  return repeated;
}

PROVED vector vector_replaced(vector u, int index, num a) {
  const int n = vector_size(u);
  vector replaced = vector_empty(n);
  /*@ loop invariant 0 <= i <= n && Size(replaced) == i;
      loop invariant Coords(replaced) == ReplacedUpto(Coords(u), index, Value(a), i);
      loop assigns i, replaced; loop variant n - i; */
  for (int i = 0; i < n; i++) replaced = vector_append(replaced, i == index ? a : vector_at(u, i));
  return replaced;
}

PROVED vector vector_bumped(vector u, int index, num a) {
  return vector_replaced(u, index, num_add(vector_at(u, index), a));
}

PROVED vector vector_plus(vector u, vector v) {
  const int n = vector_size(u);
  vector sum = vector_empty(n);
  /*@ loop invariant 0 <= i <= n && Size(sum) == i;
      loop invariant Coords(sum) == PlusUpto(Coords(u), Coords(v), i);
      loop assigns i, sum; loop variant n - i; */
  for (int i = 0; i < n; i++) sum = vector_append(sum, num_add(vector_at(u, i), vector_at(v, i)));
  return sum;
}

PROVED vector matrix_products(matrix a, vector u) {
  const int m = matrix_rows(a);
  vector products = vector_empty(m);
  /*@ loop invariant 0 <= z <= m && Size(products) == z;
      loop invariant Coords(products) == ProductsUpto(RowsOf(a), Coords(u), z);
      loop assigns z, products; loop variant m - z; */
  for (int z = 0; z < m; z++) products = vector_append(products, vector_dot(matrix_row(a, z), u));
  return products;
}
