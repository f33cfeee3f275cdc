#include "deviance.h"

/*@ assigns \nothing; ensures Value(\result) == Deviance(Value(k), Value(mean), Value(gap)); */
PROVED num plain_deviance(num k, num mean, num gap) {
  return num_sub(num_mul(k, num_log(num_div(num_max(num_int(1), k), mean))), gap);
}

/*@ assigns \nothing;
    ensures Value(\result) == DevianceEstimate(Value(k), Value(gap), Value(v), Value(series)); */
PROVED num deviance_estimate(num k, num gap, num v, num series) {
  const num first = num_mul(gap, v);
  return num_add(first, num_mul(num_int(2), num_mul(k, series)));
}

/*@ assigns \nothing; ensures Value(\result) == DevianceError(Value(k), Value(v), Value(power)); */
PROVED num deviance_error(num k, num v, num power) {
  return num_mul(k, num_abs(num_mul(power, num_mul(v, v))));
}

/*@ requires 0 <= i && Value(power) == OddPower(Value(v), i); assigns \nothing;
    ensures Value(\result) == OddPower(Value(v), i + 1); */
PROVED num next_odd_power(num power, num v) /*@ ghost (int i) */ {
  return num_mul(power, num_mul(v, v));
}

PROVED bracket deviance(num k, num mean, num gap, int terms) {
  const num one = num_int(1), two = num_int(2), v = num_div(gap, num_add(k, mean));
  if (!mask_all(mask_and(num_le(one, k), num_le(num_mul(num_int(8), num_abs(v)), one))))
    return bracket_of(plain_deviance(k, mean, gap));
  num power = v, series = num_int(0);
  /*@ loop invariant 0 <= i <= terms && Value(power) == OddPower(Value(v), i);
      loop invariant Value(series) == OddSeries(Value(v), i);
      loop assigns i, power, series; loop variant terms - i; */
  for (int i = 0; i < terms; i++) {
    power = next_odd_power(power, v) /*@ ghost (i) */;
    series = num_add(series, num_div(power, num_add(num_mul(two, num_int(i + 1)), one)));
  }
  const num estimate = deviance_estimate(k, gap, v, series), radius = deviance_error(k, v, power);
  /*@ assert NearMean(Value(k), Value(mean), Value(gap), Value(v), terms, Value(estimate),
                      Value(radius)); */
  const num low = num_sub(estimate, radius);
  return (bracket){low, num_add(estimate, radius)};
}
