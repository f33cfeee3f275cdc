#include "fraction.h"

/*@ assigns \nothing; ensures Value(\result) == LinkSpan(Value(w), Value(q)); */
PROVED num link_span(num w, num q) { return num_mul(num_mul(w, num_add(w, num_int(1))), q); }

/*@ assigns \nothing;
    ensures Value(\result) ==
      LinkBase(Value(k), Value(p), Value(q), Value(gap), Value(j), Value(span)); */
PROVED num link_base(num k, num p, num q, num gap, num j, num span) {
  const num one = num_int(1), two = num_int(2);
  const num steady = num_mul(k, num_add(num_mul(num_int(3), j), one));
  const num square = num_mul(two, num_mul(j, num_add(num_mul(two, j), one)));
  const num tails = num_mul(q, num_add(steady, square));
  const num heads = num_mul(num_add(k, j), num_add(gap, num_mul(j, p)));
  return num_min(one, num_div(num_add(tails, heads), span));
}

/*@ assigns \nothing;
    ensures Value(\result) == LinkTop(Value(k), Value(p), Value(rest), Value(j), Value(span)); */
PROVED num link_top(num k, num p, num rest, num j, num span) {
  const num left = num_max(num_int(0), num_sub(rest, j));
  return num_div(num_mul(num_mul(left, num_add(k, j)), p), span);
}

/*@ assigns \nothing;
    ensures Value(\result) == LinkShift(Value(n), Value(p), Value(j), Value(span)); */
PROVED num link_shift(num n, num p, num j, num span) {
  const num next = num_add(j, num_int(1));
  return num_div(num_mul(num_mul(next, num_add(n, next)), p), span);
}

/*@ assigns \nothing;
    ensures Value(\result) == Linked(Value(base), Value(top), Value(shift), Value(y)); */
PROVED num linked(num base, num top, num shift, num y) {
  const num product = num_mul(top, shift);
  return num_add(base, num_div(product, num_add(y, shift)));
}

/* A link falls as y rises, so the two ends change places. */
/*@ assigns \nothing;
    ensures Value(\result.low) == Link(TOSSES(t), Value(j), Value(below.high));
    ensures Value(\result.high) == Link(TOSSES(t), Value(j), Value(below.low)); */
PROVED bracket climb(tosses t, num j, bracket below) {
  const num w = num_add(t.k, num_mul(num_int(2), j)), span = link_span(w, t.q);
  const num base = link_base(t.k, t.p, t.q, t.gap, j, span);
  const num top = link_top(t.k, t.p, t.rest, j, span);
  const num shift = link_shift(t.n, t.p, j, link_span(num_add(w, num_int(1)), t.q));
  const num low = linked(base, top, shift, below.high);
  return (bracket){low, linked(base, top, shift, below.low)};
}

PROVED bracket tail_fraction(tosses t, int depth) {
  const num zero = num_int(0);
  bracket y = {zero, num_int(1)};
  //@ assert FractionStarts(TOSSES(t), depth);
  /*@ loop invariant 0 <= j <= depth && FractionIn(TOSSES(t), j, Value(y.low), Value(y.high));
      loop assigns j, y; loop variant j; */
  for (int j = depth; j > 0; j--) {
    const bracket above = climb(t, num_int(j - 1), y);
    /*@ assert FractionClimbs(TOSSES(t), j - 1, Value(y.low), Value(y.high), Value(above.low),
                              Value(above.high)); */
    y = above;
  }
  return y;
}
