#include "table.h"
#include "draws.h"

/*@ requires DrawsFormed(s) && s.outcomes == Size(p); assigns \nothing;
    ensures Value(\result) == Likelihood(Coords(p), Draws(s), s.size); */
PROVED num likelihood(vector p, draws s) {
  num product = num_int(1);
  /*@ loop invariant 0 <= j <= s.size && Value(product) == Likelihood(Coords(p), Draws(s), j);
      loop assigns j, product; loop variant s.size - j; */
  for (int j = 0; j < s.size; j++) product = num_mul(product, vector_at(p, draw_at(s, j)));
  return product;
}

PROVED vector table_likelihoods(vector p, int n, int count) {
  vector all = vector_empty(count);
  /*@ loop invariant 0 <= k <= count && Size(all) == k;
      loop invariant Coords(all) == LikelihoodsUpto(Coords(p), n, k);
      loop assigns k, all; loop variant count - k; */
  for (int k = 0; k < count; k++)
    all = vector_append(all, likelihood(p, draws_numbered(k, vector_size(p), n)));
  return all;
}

PROVED bracket table_mean(table t) {
  const num low = vector_dot(t.likelihoods, t.low);
  return (bracket){low, vector_dot(t.likelihoods, t.high)};
}

/*@ requires Size(weights) == Size(values); assigns \nothing;
    ensures Value(\result) ==
      AboveUpto(Coords(weights), Coords(values), Value(level), Size(values)); */
PROVED num weight_above(vector weights, vector values, num level) {
  const int count = vector_size(values);
  num sum = num_int(0);
  /*@ loop invariant 0 <= k <= count;
      loop invariant Value(sum) == AboveUpto(Coords(weights), Coords(values), Value(level), k);
      loop assigns k, sum; loop variant count - k; */
  for (int k = 0; k < count; k++) {
    const num above = num_sub(num_int(1), num_step(num_sub(level, vector_at(values, k))));
    sum = num_add(sum, num_mul(vector_at(weights, k), above));
  }
  return sum;
}

PROVED bracket table_tail(table t, bracket level) {
  const num low = weight_above(t.likelihoods, t.low, level.high);
  /*@ assert \forall Statistic h, Vec p, integer n, real v;
        Tables(t, h, p, n) && Between(level, v) ==>
        TabulatesTail(Coords(t.low), Coords(t.high), h, p, n, Value(level.low), v,
                      Value(level.high)); */
  return (bracket){low, weight_above(t.likelihoods, t.high, level.low)};
}
