/* A sample, draw by draw: the one that some counts describe, or sample number k of its size. */
#pragma once
#include "sample.h"

typedef struct {
  bool numbered;
  int number;        /* read if numbered */
  const int *counts; /* read if not */
  int size, outcomes;
} draws;

/*@ logic Sample Draws(draws s) =
      s.numbered ? Digits(s.number, s.outcomes, s.size) : SampleOf(CountList(s.counts, s.outcomes));

    predicate DrawsFormed(draws s) =
      1 <= s.outcomes && \length(Draws(s)) == s.size && IsSample(Draws(s), s.outcomes) &&
      (s.numbered ? 0 <= s.number : SampleFormed(s.counts, s.outcomes)); */

/*@ requires 0 <= k && 1 <= m && 1 <= n; assigns \nothing;
    ensures DrawsFormed(\result) && Draws(\result) == Digits(k, m, n);
    ensures \result.size == n && \result.outcomes == m; */
PROVED draws draws_numbered(int k, int m, int n);

/* Its size is 0 if there are more than INT_MAX draws. */
/*@ requires 1 <= m && SampleFormed(counts, m); assigns \nothing;
    ensures 0 <= \result.size && !\result.numbered;
    ensures \result.size != 0 ==> DrawsFormed(\result);
    ensures Draws(\result) == SampleOf(CountList(counts, m)) && \result.outcomes == m; */
PROVED draws draws_counted(const int *counts, int m);

/*@ requires DrawsFormed(s) && 0 <= j < s.size; assigns \nothing;
    ensures \result == \nth(Draws(s), j) && 0 <= \result < s.outcomes; */
PROVED int draw_at(draws s, int j);
