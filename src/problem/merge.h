/* A random variable with its equal values merged, and the smallest one first. */
#pragma once
#include "../../specs/lemmas/merging.acsl"
#include "../num/num.h"

enum { MERGE_MOST_VALUES = 64 };

typedef struct {
  bool complete; /* false: more than MERGE_MOST_VALUES values, and the rest means nothing */
  vector weights, values;
} law;

/*@ requires 1 <= Size(p) == Size(v); assigns \nothing;
    ensures \result.complete ==>
      1 <= Size(\result.weights) == Size(\result.values) <= MERGE_MOST_VALUES &&
      SameLaw(Coords(p), Coords(v), Size(p), Coords(\result.weights), Coords(\result.values)); */
PROVED law merge_equal_values(vector p, vector v);
