#include "sample.h"
#include "../../specs/lemmas/frequencies.acsl"
#include "vectors.h"

PROVED vector sample_frequencies(const int *counts, int m) {
  vector tally = vector_empty(m);
  /*@ loop invariant 0 <= z <= m && Size(tally) == z;
      loop invariant Coords(tally) == TallyUpto(CountList(counts, m), z);
      loop assigns z, tally; loop variant m - z; */
  for (int z = 0; z < m; z++) tally = vector_append(tally, num_int(counts[z]));
  const vector frequencies = vector_scaled(num_div(num_int(1), vector_sum(tally)), tally);
  //@ assert Coords(frequencies) == Frequencies(CountList(counts, m));
  return frequencies;
}
