#include "lookup.h"
#include "digit.h"

/*@ requires SmallStrides(count, stride); assigns \nothing;
    ensures \result == count * stride && 0 <= \result <= BUDGET_OUTCOMES * BUDGET_NUMBERS; */
PROVED int strides(int count, int stride) { return count * stride; }

/*@ requires Redraws(Coords(values), m, n, k, j, z);
    requires Placed(k, m, j, drawn, stride);
    requires m <= BUDGET_OUTCOMES && Size(values) <= BUDGET_NUMBERS; assigns \nothing;
    ensures Value(\result) ==
      \abs(Coord(Coords(values), k) - Coord(Coords(values), Neighbour(k, m, j, z))); */
PROVED num redraw_swing(vector values, int k, int drawn, int z, int stride)
/*@ ghost (int m, int n, int j) */ {
  const int emptied = k - strides(drawn, stride), neighbour = emptied + strides(z, stride);
  //@ assert Strides(k, m, j, z, drawn, stride, neighbour);
  //@ assert neighbour == Neighbour(k, m, j, z);
  return num_abs(num_sub(vector_at(values, k), vector_at(values, neighbour)));
}

/*@ requires Redraws(Coords(values), m, n, k, j, 0) && stride == SampleCount(m, j);
    requires m <= BUDGET_OUTCOMES && Size(values) <= BUDGET_NUMBERS; assigns \nothing;
    ensures Value(\result) == DrawSwing(Coords(values), m, k, j, m); */
PROVED num draw_swing(vector values, int m, int k, int j, int stride) /*@ ghost (int n) */ {
  const int drawn = digit(k, m, j);
  num swing = num_int(0);
  /*@ loop invariant 0 <= z <= m && Value(swing) == DrawSwing(Coords(values), m, k, j, z);
      loop assigns z, swing; loop variant m - z; */
  for (int z = 0; z < m; z++)
    swing = num_max(swing, redraw_swing(values, k, drawn, z, stride) /*@ ghost (m, n, j) */);
  return swing;
}

/*@ requires FullTable(Coords(values), m, n) && 0 <= k < Size(values);
    requires m <= BUDGET_OUTCOMES && Size(values) <= BUDGET_NUMBERS; assigns \nothing;
    ensures Value(\result) == SampleSwing(Coords(values), m, k, n); */
PROVED num sample_swing(vector values, int m, int n, int k) {
  num swing = num_int(0);
  int stride = 1;
  /*@ loop invariant 0 <= j <= n && stride == SampleCount(m, j);
      loop invariant Value(swing) == SampleSwing(Coords(values), m, k, j);
      loop assigns j, swing, stride; loop variant n - j; */
  for (int j = 0; j < n; j++) {
    //@ assert Redraws(Coords(values), m, n, k, j, 0);
    //@ assert 1 <= stride <= BUDGET_NUMBERS;
    swing = num_max(swing, draw_swing(values, m, k, j, stride) /*@ ghost (n) */);
    stride = strides(m, stride);
  }
  return swing;
}

PROVED num lookup_swing(vector values, int m, int n) {
  const int count = vector_size(values);
  num swing = num_int(0);
  /*@ loop invariant 0 <= k <= count && Value(swing) == Swing(Coords(values), m, n, k);
      loop assigns k, swing; loop variant count - k; */
  for (int k = 0; k < count; k++) swing = num_max(swing, sample_swing(values, m, n, k));
  return swing;
}

PROVED table lookup_deviations(vector values, vector p, int n) {
  const int count = vector_size(values);
  const vector likelihoods = table_likelihoods(p, n, count);
  const num mean = vector_dot(likelihoods, values);
  vector distances = vector_empty(count);
  /*@ loop invariant 0 <= k <= count && Size(distances) == k;
      loop invariant Coords(distances) == DistancesUpto(Coords(values), Value(mean), k);
      loop assigns k, distances; loop variant count - k; */
  for (int k = 0; k < count; k++)
    distances = vector_append(distances, num_abs(num_sub(vector_at(values, k), mean)));
  //@ assert Distribution(Coords(p)) ==> Deviates(Coords(values), Coords(p), n, Coords(distances));
  return (table){likelihoods, distances, distances};
}
