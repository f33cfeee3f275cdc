#include "heads.h"
#include "fraction.h"

/*@ assigns \nothing;
    ensures Value(\result) ==
      TailFrom(Value(all), Value(heads), Value(tails), Value(surprise), Value(fraction)); */
PROVED num tail_from(num all, num heads, num tails, num surprise, num fraction) {
  const num sides = num_mul(num_mul(heads, tails), fraction);
  return num_div(all, num_mul(sides, num_exp(surprise)));
}

/*@ requires Beyond(TOSSES(t)) && EffortFormed(e); assigns \nothing;
    ensures Between(\result, HeadsAtLeast(HEADS(t))); */
PROVED bracket outer_tail(tosses t, effort e) {
  const bracket all = stirling(t.n, e.anchor), heads = stirling(t.k, e.anchor);
  const bracket tails = stirling(t.rest, e.anchor), surprise = tosses_surprise(t, e.anchor / 2);
  const bracket y = tail_fraction(t, e.depth);
  /*@ assert TailAbove(TOSSES(t), Value(all.low), Value(heads.high), Value(tails.high),
                       Value(surprise.high), Value(y.low), Value(y.high)); */
  /*@ assert TailBelow(TOSSES(t), Value(all.high), Value(heads.low), Value(tails.low),
                       Value(surprise.low), Value(y.low), Value(y.high)); */
  const num low = tail_from(all.low, heads.high, tails.high, surprise.high, y.high);
  return (bracket){low, tail_from(all.high, heads.low, tails.low, surprise.low, y.low)};
}

PROVED bracket heads_at_least(tosses t, effort e) {
  if (mask_all(tosses_beyond_mean(t))) return outer_tail(t, e);
  const num zero = num_int(0), one = num_int(1);
  const tosses other = tosses_complement(t);
  if (mask_all(tosses_beyond_mean(other))) {
    const bracket rest = outer_tail(other, e);
    const num low = num_sub(one, rest.high);
    return (bracket){low, num_sub(one, rest.low)};
  }
  const mask sure = mask_or(num_le(t.k, zero), mask_and(num_le(t.q, zero), num_le(zero, t.rest)));
  const mask never = mask_or(num_lt(t.rest, zero), mask_and(num_le(t.p, zero), num_lt(zero, t.k)));
  const num low = num_select(sure, one, zero);
  return (bracket){low, num_select(never, zero, one)};
}

PROVED bracket heads_at_most(tosses t, effort e) { return heads_at_least(tosses_flipped(t), e); }
