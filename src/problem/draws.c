#include "draws.h"
#include "../../specs/lemmas/draws.acsl"
#include "digit.h"

PROVED draws draws_numbered(int k, int m, int n) { return (draws){true, k, 0, n, m}; }

PROVED draws draws_counted(const int *counts, int m) {
  long long size = 0;
  /*@ loop invariant 0 <= z <= m && 0 <= size <= z * INT_MAX;
      loop invariant size == DrawsBefore(CountList(counts, m), z);
      loop assigns z, size; loop variant m - z; */
  for (int z = 0; z < m; z++) size += counts[z];
  return (draws){false, 0, counts, size <= INT_MAX ? (int)size : 0, m};
}

/*@ requires 1 <= m && SampleFormed(counts, m) && 0 <= j < \length(SampleOf(CountList(counts, m)));
    assigns \nothing; ensures \result == \nth(SampleOf(CountList(counts, m)), j); */
PROVED int counted_draw(const int *counts, int j) /*@ ghost (int m) */ {
  int z = 0, left = j;
  /*@ loop invariant 0 <= z < m && 0 <= left && left == j - DrawsBefore(CountList(counts, m), z);
      loop assigns z, left; loop variant m - z; */
  for (; left >= counts[z]; z++) left -= counts[z];
  //@ assert j < DrawsBefore(CountList(counts, m), z + 1);
  //@ assert Locates(CountList(counts, m), j, z);
  return z;
}

PROVED int draw_at(draws s, int j) {
  if (s.numbered) return digit(s.number, s.outcomes, s.size - 1 - j);
  return counted_draw(s.counts, j) /*@ ghost (s.outcomes) */;
}
