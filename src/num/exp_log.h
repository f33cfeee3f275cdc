/* Estimates of exp and log, each within a factor 1 +- ESTIMATE_ERROR: docs/numbers.md. */
#pragma once
#include "lanes.h"
#include <math.h>

static const double ESTIMATE_ERROR = 0x1p-48;

enum { EXP_TERMS = 13, LOG_TERMS = 10, FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };

/* Horner's rule on the even and the odd terms at once, which halves its latency. */
HOT lanes polynomial(const double *coefficients, int terms, lanes x) {
  const lanes square = mul_up(x, x);
  lanes sums[2];
  sums[(terms - 1) % 2] = splat(coefficients[terms - 1]);
  sums[terms % 2] = splat(coefficients[terms - 2]);
#pragma GCC unroll 16
  for (int k = terms - 3; k >= 0; k--)
    sums[k % 2] = add_product_up(splat(coefficients[k]), sums[k % 2], square);
  return add_product_up(sums[0], sums[1], x);
}

/* 2^k for a whole k from -1022 to 1023, and 0 for -1023. Adding 2^52 brings k to the low bits. */
HOT lanes power_of_two(lanes k) {
  return bits_left(add_up(k, splat(0x1p52 + EXPONENT_BIAS)), FRACTION_BITS);
}

/* exp(x) / 2^k, for |x| <= 800. It is exact at x = 0. */
HOT lanes exp_estimate(lanes x, lanes *k) {
  static const double taylor[EXP_TERMS] = {1.0,
                                           1.0,
                                           1.0 / 2,
                                           1.0 / 6,
                                           1.0 / 24,
                                           1.0 / 120,
                                           1.0 / 720,
                                           1.0 / 5040,
                                           1.0 / 40320,
                                           1.0 / 362880,
                                           1.0 / 3628800,
                                           1.0 / 39916800,
                                           1.0 / 479001600};
  const double rest_of_ln2 = 0x1.abc9e3b39803fp-56;
  *k = lanes_floor(add_product_up(splat(0.5), x, splat(M_LOG2E)));
  const lanes r = sub_product_up(sub_product_up(x, *k, splat(M_LN2)), *k, splat(rest_of_ln2));
  return polynomial(taylor, EXP_TERMS, r);
}

/* log(x / 2^shift), for a normal x > 0. It is exact at 1, and below -708 for any smaller x >= 0. */
HOT lanes log_estimate(lanes x, lanes shift) {
  static const double atanh_series[LOG_TERMS] = {2.0,      2.0 / 3,  2.0 / 5,  2.0 / 7,  2.0 / 9,
                                                 2.0 / 11, 2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19};
  /* x = 2^e m, with m from 1 / sqrt(2) to sqrt(2). */
  const lanes least_m = splat(M_SQRT1_2);
  const lanes moved = bits_add(x, bits_sub(splat(1), least_m));
  const lanes m = bits_add(bits_and(moved, bits_splat((1ULL << FRACTION_BITS) - 1)), least_m);
  const lanes biased_e = bits_or(bits_right(moved, FRACTION_BITS), splat(0x1p52));
  const lanes e = sub_up(biased_e, add_up(shift, splat(0x1p52 + EXPONENT_BIAS)));
  const lanes z = div_up(sub_up(m, splat(1)), add_up(m, splat(1)));
  const lanes log_m = mul_up(z, polynomial(atanh_series, LOG_TERMS, mul_up(z, z)));
  return add_product_up(log_m, e, splat(M_LN2));
}
