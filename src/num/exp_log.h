/* Upper bounds on sign * exp(x) and sign * log(x), for sign = 1 or -1, with all rounding upward.
   docs/numbers.md derives them. */
#pragma once
#include <float.h>
#include <math.h>

static inline lanes lanes_abs(lanes a) { return (lanes)((lane_bits)a & LLONG_MAX); }
static inline lanes signed_as(int sign, lanes a) { return sign > 0 ? a : -a; }

/* ln 2 lies between LN2_BELOW and LN2_ABOVE, and ln 2 - LN2_BELOW between the two rests. */
static const double LN2_BELOW = 0x1.62e42fefa39efp-1, LN2_ABOVE = 0x1.62e42fefa39f0p-1;
static const double LN2_REST_BELOW = 0x1.abc9e3b39803ep-56, LN2_REST_ABOVE = 0x1.abc9e3b398040p-56;

enum { EXP_DEGREE = 17, LOG_TERMS = 17, FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };

typedef unsigned long long lane_words __attribute__((vector_size(sizeof(lanes))));

/* 2^k, for a whole k in the normal range. Adding 2^52 brings it to the low bits. */
static inline lanes power_of_two(lanes k) {
  return (lanes)((lane_words)add_up(k, splat(0x1p52 + EXPONENT_BIAS)) << FRACTION_BITS);
}

static inline lanes exp_bound(lanes x, int sign) {
  x = lanes_min(lanes_max(x, splat(-800)), splat(800));
  /* k is at most x / ln 2, so r = x - k ln 2 lies in [0, 0.7]. */
  const lanes margin = mul_up(lanes_abs(x), splat(0x1p-40));
  const lanes k = lanes_floor(-sub_product_up(margin, x, splat(M_LOG2E)));
  const lanes signed_k = signed_as(sign, k);
  const lanes rest = lanes_select((lane_bits)signed_k, splat(LN2_REST_ABOVE), splat(LN2_REST_BELOW));
  const lanes coarse = sub_product_up(signed_as(sign, x), signed_k, splat(LN2_BELOW));
  const lanes r = lanes_max(signed_as(sign, sub_product_up(coarse, signed_k, rest)), splat(0));

  /* 17! times Taylor's polynomial has whole coefficients. A doubled last term covers the tail. */
  lanes sum = splat(sign > 0 ? 2 : -1);
  long long coefficient = 1;
#pragma GCC unroll 17
  for (int degree = EXP_DEGREE; degree > 0; degree--) {
    coefficient *= degree;
    sum = add_product_up(splat((double)(sign * coefficient)), sum, r);
  }
  const lanes half = lanes_floor(mul_up(k, splat(0.5)));
  const lanes scaled = mul_up(div_up(sum, splat((double)coefficient)), power_of_two(half));
  return mul_up(scaled, power_of_two(sub_up(k, half)));
}

/* For finite x > 0. */
static inline lanes log_bound(lanes x, int sign) {
  static const double odd_reciprocals[LOG_TERMS] = {
      1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17,
      1.0 / 19, 1.0 / 21, 1.0 / 23, 1.0 / 25, 1.0 / 27, 1.0 / 29, 1.0 / 31, 1.0 / 33};
  /* x = 2^e m, with m in [1, 2). */
  const lane_bits subnormal = x < splat(DBL_MIN);
  const lane_words bits = (lane_words)mul_up(x, lanes_select(subnormal, splat(0x1p54), splat(1)));
  const lanes biased = (lanes)(bits >> FRACTION_BITS | (lane_words)splat(0x1p52));
  const lanes bias = lanes_select(subnormal, splat(0x1p52 + EXPONENT_BIAS + 54),
                                  splat(0x1p52 + EXPONENT_BIAS));
  const lanes signed_e = signed_as(sign, sub_up(biased, bias));
  const lanes m = (lanes)((bits & ((1ULL << FRACTION_BITS) - 1)) | (lane_words)splat(1));

  /* log m = 2 (z + z^3 / 3 + ...), with z = (m - 1) / (m + 1) in [0, 1/3]. */
  const lanes m_plus_one = lanes_abs(add_up(signed_as(-sign, m), splat(-sign)));
  const lanes z = lanes_abs(div_up(signed_as(sign, sub_up(m, splat(1))), m_plus_one));
  const lanes square = lanes_abs(mul_up(signed_as(sign, z), z));
  lanes sum = splat(0);
#pragma GCC unroll 17
  for (int k = LOG_TERMS - 1; k >= 0; k--)
    sum = add_product_up(signed_as(sign, splat(odd_reciprocals[k])), sum, square);
  /* The factor 1 +- 2^-51 covers the tail and the rounded coefficients. */
  const lanes log_m = mul_up(mul_up(sum, z), splat(sign > 0 ? 2 + 0x1p-50 : 2 - 0x1p-50));
  const lanes ln2 = lanes_select((lane_bits)signed_e, splat(LN2_BELOW), splat(LN2_ABOVE));
  return add_product_up(log_m, signed_e, ln2);
}
