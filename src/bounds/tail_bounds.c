#include "tail_bounds.h"
#include "../../specs/lemmas/tosses.acsl"
#include "../problem/power.h"

PROVED num bernstein_bound(num variance, num reach, int n, num t, num constant, num range) {
  const num spread = num_mul(num_mul(constant, variance), num_int(n));
  const num width = num_add(spread, num_mul(num_mul(range, reach), t));
  return decay(num_div(num_mul(t, t), width));
}

PROVED bracket heads_bernstein(tosses t) {
  const num zero = num_int(0), one = num_int(1), two = num_int(2);
  if (mask_all(num_le(t.gap, zero))) return bracket_of(one);
  const num variance = num_mul(num_mul(t.n, t.p), t.q), reach = num_max(t.p, t.q);
  const num bound = bernstein_bound(variance, reach, 1, t.gap, two, num_div(two, num_int(3)));
  if (mask_all(num_lt(zero, t.gap))) return bracket_of(bound);
  const num low = num_min(one, bound);
  return (bracket){low, num_max(one, bound)};
}

PROVED bracket heads_chernoff(tosses t, int terms) {
  const num zero = num_int(0), one = num_int(1);
  if (mask_all(num_le(t.gap, zero))) return bracket_of(one);
  if (!mask_all(tosses_beyond_mean(t))) {
    const mask never =
        mask_and(num_lt(zero, t.gap), mask_or(num_lt(t.rest, zero), num_le(t.p, zero)));
    return (bracket){zero, num_select(never, zero, one)};
  }
  const bracket surprise = tosses_surprise(t, terms);
  //@ assert Surprises(TOSSES(t), Value(surprise.low), Value(surprise.high));
  const num low = decay(surprise.high);
  return (bracket){low, decay(surprise.low)};
}
