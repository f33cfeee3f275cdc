#include "distribution.h"
#include "vectors.h"

PROVED answer distribution_check(vector p) {
  const answer each = vector_within(p, num_int(0), num_int(1));
  return answer_and(each, answer_eq(vector_sum(p), num_int(1)));
}

PROVED num distribution_variance(vector p, vector v) {
  const int m = vector_size(p);
  const num mean = vector_dot(p, v);
  num spread = num_int(0);
  /*@ loop invariant 0 <= z <= m;
      loop invariant Value(spread) == SpreadUpto(Coords(p), Coords(v), Value(mean), z);
      loop assigns z, spread; loop variant m - z; */
  for (int z = 0; z < m; z++) {
    const num deviation = num_sub(vector_at(v, z), mean);
    spread = num_add(spread, num_mul(vector_at(p, z), num_mul(deviation, deviation)));
  }
  return spread;
}
