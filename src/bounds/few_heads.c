#include "few_heads.h"
#include "../../specs/lemmas/tosses.acsl"
#include "../problem/tail.h"

/*@ assigns \nothing;
    ensures Coords(\result) == TwoSides(Value(tails), Value(heads)) && Size(\result) == 2; */
PROVED vector two_sides(num tails, num heads) {
  return vector_append(vector_append(vector_empty(2), tails), heads);
}

PROVED bracket few_heads_at_least(tosses t, int n) {
  const num zero = num_int(0), one = num_int(1);
  const vector weights = two_sides(t.p, t.q), values = two_sides(zero, one);
  const tail few_tails = lower_tail(weights, values, n, t.rest);
  //@ assert Floor(Value(t.n)) == n;
  //@ assert Tossed(Value(t.n), Value(t.rest), Value(t.q), Value(t.k), Value(t.p), -Value(t.gap));
  //@ assert HeadsAtMost(Value(t.n), Value(t.rest), Value(t.q)) == HeadsAtLeast(HEADS(t));
  return few_tails.computed ? bracket_of(few_tails.probability) : (bracket){zero, one};
}
