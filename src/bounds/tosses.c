#include "tosses.h"
#include "../../specs/lemmas/tosses.acsl"
#include "deviance.h"

PROVED tosses tosses_of(num n, num k, num p) {
  const num rest = num_sub(n, k), q = num_sub(num_int(1), p);
  return (tosses){n, k, p, rest, q, num_sub(k, num_mul(n, p))};
}

PROVED tosses tosses_flipped(tosses t) {
  return (tosses){t.n, t.rest, t.q, t.k, t.p, num_neg(t.gap)};
}

PROVED tosses tosses_complement(tosses t) {
  const num one = num_int(1), k = num_add(t.rest, one), rest = num_sub(t.k, one);
  return (tosses){t.n, k, t.q, rest, t.p, num_sub(one, t.gap)};
}

PROVED mask tosses_beyond_mean(tosses t) {
  const num zero = num_int(0);
  const mask heads = mask_and(num_lt(zero, t.p), num_lt(zero, t.k));
  const mask tails = mask_and(num_lt(zero, t.q), num_le(zero, t.rest));
  return mask_and(mask_and(heads, tails), num_le(zero, t.gap));
}

PROVED bracket tosses_surprise(tosses t, int terms) {
  const bracket heads = deviance(t.k, num_mul(t.n, t.p), t.gap, terms);
  const num mean = num_mul(t.n, t.q);
  const bracket tails = deviance(t.rest, mean, num_neg(t.gap), terms);
  const num low = num_add(heads.low, tails.low);
  return (bracket){low, num_add(heads.high, tails.high)};
}
