/* A sample, kept as the number of draws of each outcome. */
#pragma once
#include "../../specs/definitions/frequencies.acsl"
#include "../num/num.h"

/*@ logic \list<integer> CountList(int *counts, integer m) =
      m <= 0 ? \Nil : (CountList(counts, m - 1) ^ [| (integer)counts[m - 1] |]);

    predicate SampleFormed(int *counts, integer m) =
      0 <= m && \valid_read(counts + (0 .. m - 1)) && IsTally(CountList(counts, m));

    lemma CountList_Length: \forall int *counts, integer m;
      0 <= m ==> \length(CountList(counts, m)) == m;
    lemma CountList_Nth: \forall int *counts, integer m, z;
      0 <= z < m ==> \nth(CountList(counts, m), z) == counts[z]; */

/*@ requires SampleFormed(counts, m); assigns \nothing;
    ensures Weighs(Coords(\result), SampleOf(CountList(counts, m)), m); */
PROVED vector sample_frequencies(const int *counts, int m);
