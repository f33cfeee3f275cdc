/* The exact probability that a sum of n independent draws is at most t. */
#pragma once
#include "../../specs/definitions/tails.acsl"
#include "../num/num.h"

/* With k distinct values the sum has up to (n + k - 1 choose k - 1) terms. */
enum { TAIL_MOST_TERMS = 1 << 25 };

typedef struct {
  bool computed; /* false: past TAIL_MOST_TERMS or MERGE_MOST_VALUES */
  num probability;
} tail;

/*@ requires 1 <= Size(p) == Size(v) && 0 <= n; assigns \nothing;
    ensures \result.computed ==>
      Value(\result.probability) == LowerTail(Coords(p), Coords(v), n, Value(t)); */
PROVED tail lower_tail(vector p, vector v, int n, num t);
