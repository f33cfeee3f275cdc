#include "merge.h"
#include "answer.h"
#include "vectors.h"

enum { USUAL_VALUES = 6 };

/* Only the speed of the binomial sums depends on this being the smallest. */
/*@ requires 1 <= Size(v); assigns \nothing; ensures 0 <= \result < Size(v); */
PROVED int smallest_index(vector v) {
  const int m = vector_size(v);
  int smallest = 0;
  /*@ loop invariant 1 <= z <= m && 0 <= smallest < m;
      loop assigns z, smallest; loop variant m - z; */
  for (int z = 1; z < m; z++)
    if (mask_all(num_lt(vector_at(v, z), vector_at(v, smallest)))) smallest = z;
  return smallest;
}

/*@ assigns \nothing;
    ensures 0 <= \result <= Size(values);
    ensures \result < Size(values) ==> Coord(Coords(values), \result) == Value(a); */
PROVED int find_value(vector values, num a) {
  const int n = vector_size(values);
  /*@ loop invariant 0 <= k <= n; loop assigns k; loop variant n - k; */
  for (int k = 0; k < n; k++)
    if (mask_all(answer_eq(vector_at(values, k), a).yes)) return k;
  return n;
}

PROVED law merge_equal_values(vector p, vector v) {
  const int m = vector_size(p), first = smallest_index(v);
  vector weights = vector_append(vector_empty(USUAL_VALUES), num_int(0));
  vector values = vector_append(vector_empty(USUAL_VALUES), vector_at(v, first));
  //@ assert Starts(Coords(p), Coords(v), Coords(weights), Coords(values));
  /*@ loop invariant 0 <= z <= m && 1 <= Size(weights) == Size(values) <= MERGE_MOST_VALUES;
      loop invariant Coord(Coords(values), 0) == Coord(Coords(v), first);
      loop invariant SameLaw(Coords(p), Coords(v), z, Coords(weights), Coords(values));
      loop assigns z, weights, values; loop variant m - z; */
  for (int z = 0; z < m; z++) {
    const num weight = vector_at(p, z), value = vector_at(v, z);
    /* An enclosure of positive width is not certainly equal even to itself. */
    const int k = z == first ? 0 : find_value(values, value);
    if (k == MERGE_MOST_VALUES) return (law){false, weights, values};
    if (k < vector_size(values)) {
      const vector joined = vector_replaced(weights, k, num_add(vector_at(weights, k), weight));
      //@ assert Joins(Coords(p), Coords(v), z, Coords(weights), Coords(values), k, Coords(joined));
      weights = joined;
    } else {
      const vector more_weights = vector_append(weights, weight);
      const vector more_values = vector_append(values, value);
      /*@ assert Opens(Coords(p), Coords(v), z, Coords(weights), Coords(values),
                       Coords(more_weights), Coords(more_values)); */
      weights = more_weights;
      values = more_values;
    }
  }
  return (law){true, weights, values};
}
