#include "cube_rad.h"

PROVED num root_of_ratio(num a, num b) { return num_sqrt(num_max(num_int(0), num_div(a, b))); }

/*@ requires 1 <= j <= WALK_MOST_STEPS && Value(walk) == Walk(j - 1); assigns \nothing;
    ensures Value(\result) == Walk(j); */
PROVED num longer_walk(num walk, int j) {
  const num steps = num_mul(num_int(2), num_int(j));
  return num_mul(walk, num_div(num_add(steps, num_int(1)), steps));
}

/*@ requires 0 <= i < d; assigns \nothing;
    ensures Value(\result) == CubeRad(d, n, i, Value(walk), Value(longer)); */
PROVED num mean_walk(int d, int n, int i, num walk, num longer) {
  const num shorter = num_mul(num_int(d - i), walk);
  return num_div(num_add(shorter, num_mul(num_int(i), longer)), num_int(n));
}

PROVED bracket cube_rad(int d, int n) {
  if (n <= d) return bracket_of(num_int(1));
  const int pairs = (n - d) / 2, j = pairs / d, i = pairs % d;
  if (j >= WALK_MOST_STEPS) {
    const num sides = num_int(d), padded = num_mul(num_int(2), num_add(num_int(n), sides));
    const num low = root_of_ratio(sides, padded);
    return (bracket){low, root_of_ratio(sides, num_int(n))};
  }
  num walk = num_int(1);
  /*@ loop invariant 0 <= k <= j && Value(walk) == Walk(k);
      loop assigns k, walk; loop variant j - k; */
  for (int k = 0; k < j; k++) walk = longer_walk(walk, k + 1);
  //@ assert CubeSplit(d, n, j, i);
  return bracket_of(mean_walk(d, n, i, walk, longer_walk(walk, j + 1)));
}
