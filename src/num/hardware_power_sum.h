/* vector_powers of num.h with one estimate of each term, where intervals would need four, and one
   error bound at the end: docs/numbers.md. */
#pragma once
#include "vectors.h"

enum { POWER_BLOCK = 32 };

/* s plus the estimates of ratio^p. Logarithms and exponentials are taken in separate passes, so
   that their latencies overlap. */
HOT num add_powers(num s, lanes *ratios, int count, lanes p) {
  for (int i = 0; i < count; i++)
    ratios[i] = lanes_max(mul_up(p, log_estimate(ratios[i], splat(0))), splat(-709));
  for (int i = 0; i < count; i++) {
    lanes k;
    const lanes mantissa = exp_estimate(ratios[i], &k);
    s = add_data_product(s, mantissa, power_of_two(k));
  }
  return s;
}

static inline num vector_powers(vector u, num scale, num p) {
  const lanes least_p = lanes_max(minus(p.minus_lo), splat(1));
  const lanes least_scale = lanes_abs(lanes_max(minus(scale.minus_lo), splat(0)));
  num sum = num_int(0);
  lanes minus_sizes = splat(0), ratios = splat(0), inexact = splat(0), block[POWER_BLOCK];
  for (int start = 0; start < u.size; start += POWER_BLOCK) {
    const int count = u.size - start < POWER_BLOCK ? u.size - start : POWER_BLOCK;
    lanes total = splat(0), between = splat(0); /* positive if a ratio is neither 0 nor 1 */
    for (int i = 0; i < count; i++) {
      const num size = num_abs(vector_at(u, start + i));
      block[i] = lanes_abs(lanes_min(div_up(size.hi, least_scale), splat(1)));
      minus_sizes = add_up(minus_sizes, size.minus_lo);
      total = add_up(total, block[i]);
      between = add_product_up(between, block[i], sub_up(splat(1), block[i]));
    }
    ratios = add_up(ratios, total);
    inexact = add_up(inexact, between);
    sum = lanes_all(equal(between, splat(0))) ? num_add(sum, num_of_datum(total))
                                              : add_powers(sum, block, count, least_p);
  }
  const lanes terms = lanes_select(below(splat(0), inexact), splat(u.size), splat(0));
  const lanes error = mul_up(terms, splat(2 * ESTIMATE_ERROR));
  const lanes surplus = add_up(ratios, div_up(minus_sizes, scale.hi));
  lanes drop = add_product_up(error, terms, sub_up(p.hi, least_p));
  drop = without_nan(add_product_up(drop, p.hi, surplus));
  return num_add(sum, (num){drop, error});
}
