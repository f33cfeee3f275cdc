/* The fast back end: in each lane an interval of doubles, kept as (-lo, hi) so that rounding upward
   widens both ends. An end may be +inf. It is never -inf, since upward rounding stops at -DBL_MAX,
   and never NaN: each operation that can meet 0 * inf turns the NaN into +inf. */
#pragma once

#if __FINITE_MATH_ONLY__
#error "this back end needs infinities: drop -ffast-math"
#endif

#include "exp_log.h"
#include <float.h>
#include <mpfr.h>

typedef lanes datum;

typedef struct {
  lanes minus_lo, hi;
} num;

/* A bit for each lane, which leaves the vector registers to the numbers. */
typedef struct {
  unsigned set;
} mask;

HOT mask mask_of(bool set) { return (mask){set ? ALL_LANES : 0}; }
HOT mask mask_and(mask a, mask b) { return (mask){a.set & b.set}; }
HOT mask mask_or(mask a, mask b) { return (mask){a.set | b.set}; }
HOT bool mask_all(mask m) { return m.set == ALL_LANES; }
HOT bool mask_lane(mask m, int lane) { return m.set >> lane & 1; }

HOT mask num_le(num a, num b) { return (mask){lanes_signs(at_most(a.hi, minus(b.minus_lo)))}; }
HOT mask num_lt(num a, num b) { return (mask){lanes_signs(below(a.hi, minus(b.minus_lo)))}; }

HOT num num_of_datum(datum x) { return (num){minus(x), x}; }

#define NUM_FINDS_DATA
HOT bool num_is_datum(num a, datum *x) {
  *x = a.hi;
  return lanes_all(equal(a.hi, minus(a.minus_lo)));
}

HOT num num_int(int k) { return num_of_datum(splat(k)); }
HOT num num_unknown(void) { return (num){splat(INFINITY), splat(INFINITY)}; }

/* Call it outside num_begin and num_end: MPFR expects the default rounding. */
static inline num num_of_rational(mpq_srcptr q) {
  mpz_srcptr over = mpq_numref(q), under = mpq_denref(q);
  if (mpz_sizeinbase(over, 2) <= DBL_MANT_DIG && mpz_sizeinbase(under, 2) <= DBL_MANT_DIG) {
    const double a = mpz_get_d(over), b = mpz_get_d(under), near = a / b;
    const double excess = fma(near, b, -a); /* its sign is exact */
    return (num){splat(excess > 0 ? nextafter(-near, INFINITY) : -near),
                 splat(excess < 0 ? nextafter(near, INFINITY) : near)};
  }
  MPFR_DECL_INIT(end, DBL_MANT_DIG);
  mpfr_set_q(end, q, MPFR_RNDD);
  const double lo = mpfr_get_d(end, MPFR_RNDD);
  mpfr_set_q(end, q, MPFR_RNDU);
  return (num){splat(-lo), splat(mpfr_get_d(end, MPFR_RNDU))};
}

HOT enclosure num_enclosure(num a, int lane) {
  return (enclosure){-lane_of(a.minus_lo, lane), lane_of(a.hi, lane)};
}

static inline void num_export_lower(num a, mpfr_ptr lo) {
  mpfr_set_d(lo, num_enclosure(a, 0).lo, MPFR_RNDD);
}
static inline void num_export_upper(num a, mpfr_ptr hi) {
  mpfr_set_d(hi, num_enclosure(a, 0).hi, MPFR_RNDU);
}

HOT num where(lanes test, num a, num b) {
  return (num){lanes_select(test, a.minus_lo, b.minus_lo), lanes_select(test, a.hi, b.hi)};
}

HOT num num_select(mask m, num a, num b) { return where(lanes_with_signs(m.set), a, b); }

HOT lanes without_nan(lanes end) { return lanes_min(end, splat(INFINITY)); }

HOT num num_neg(num a) { return (num){a.hi, a.minus_lo}; }

HOT num num_add(num a, num b) { return (num){add_up(a.minus_lo, b.minus_lo), add_up(a.hi, b.hi)}; }

HOT num num_sub(num a, num b) { return num_add(a, num_neg(b)); }

HOT num num_max(num a, num b) {
  return (num){lanes_min(a.minus_lo, b.minus_lo), lanes_max(a.hi, b.hi)};
}

HOT num num_min(num a, num b) { return num_neg(num_max(num_neg(a), num_neg(b))); }

HOT num num_abs(num a) {
  return (num){lanes_min(lanes_min(a.minus_lo, a.hi), splat(0)), lanes_max(a.minus_lo, a.hi)};
}

/* The largest product of two ends. A NaN in the first stays. A later one is dropped: it stands for
   0, and then another of the four is at least 0. */
HOT lanes product_top(num a, num b) {
  lanes top = mul_up(a.hi, b.hi);
  top = lanes_max(mul_up(a.minus_lo, b.minus_lo), top);
  top = lanes_max(mul_up(a.hi, minus(b.minus_lo)), top);
  return without_nan(lanes_max(mul_up(minus(a.minus_lo), b.hi), top));
}

HOT num num_mul(num a, num b) {
  if (!lanes_all(at_most(a.minus_lo, splat(0))))
    return (num){product_top(num_neg(a), b), product_top(a, b)};
  /* Counts and probabilities are never negative, and need two products instead of eight. */
  const lanes least = minus(a.minus_lo);
  return (num){without_nan(mul_up(b.minus_lo, lanes_select(b.minus_lo, least, a.hi))),
               without_nan(mul_up(b.hi, lanes_select(b.hi, least, a.hi)))};
}

HOT num quotient_by_positive(num a, num b) {
  return (num){div_up(a.minus_lo, lanes_select(a.minus_lo, b.hi, minus(b.minus_lo))),
               div_up(a.hi, lanes_select(a.hi, b.hi, minus(b.minus_lo)))};
}

HOT num num_div(num a, num b) {
  const lanes positive = below(b.minus_lo, splat(0));
  if (lanes_all(positive)) return quotient_by_positive(a, b);
  const lanes negative = below(b.hi, splat(0));
  const num quotient = quotient_by_positive(where(negative, num_neg(a), a), num_abs(b));
  return where(bits_or(negative, positive), quotient, num_unknown());
}

/* lo / sqrt_up(lo) is at most the root of lo, and equal to it if that is a double. */
HOT num num_sqrt(num a) {
  const lanes lo = lanes_max(minus(a.minus_lo), splat(0));
  return (num){lanes_min(div_up(minus(lo), sqrt_up(lo)), splat(0)),
               sqrt_up(lanes_max(a.hi, splat(0)))};
}

/* In an interval this narrow, exp and log are estimated at one end only. The other follows from
   exp(x - w) >= exp(x) (1 - w) and log(x) - log(x - w) <= w / (x - w). */
static const double NARROW = 0x1p-30;

/* exp(x), with the lower end less `drop` times as much. The scaling takes two steps, so that it
   rounds correctly into overflow and underflow; beyond +-800 nothing changes. */
HOT num exp_near(lanes x, lanes drop) {
  lanes k;
  const lanes estimate = exp_estimate(lanes_min(lanes_max(x, splat(-800)), splat(800)), &k);
  const lanes error = lanes_select(equal(x, splat(0)), splat(0), splat(ESTIMATE_ERROR));
  const lanes half = lanes_floor(mul_up(k, splat(0.5)));
  const lanes first = power_of_two(half), second = power_of_two(sub_up(k, half));
  const lanes minus_lo = mul_up(estimate, add_up(add_up(error, drop), splat(-1)));
  const lanes hi = mul_up(estimate, add_up(error, splat(1)));
  return (num){mul_up(mul_up(minus_lo, first), second), mul_up(mul_up(hi, first), second)};
}

__attribute__((noinline, unused)) static num exp_of_wide(num a) {
  return (num){exp_near(minus(a.minus_lo), splat(0)).minus_lo, exp_near(a.hi, splat(0)).hi};
}

static inline num num_exp(num a) {
  const lanes width = add_up(a.hi, a.minus_lo);
  return lanes_all(at_most(width, splat(NARROW))) ? exp_near(a.hi, width) : exp_of_wide(a);
}

/* log(x), with the lower end less `drop`; the whole line unless x is positive and finite. */
HOT num log_near(lanes x, lanes drop) {
  const lanes subnormal = below(x, splat(DBL_MIN));
  const lanes normal = mul_up(x, lanes_select(subnormal, splat(0x1p54), splat(1)));
  const lanes estimate = log_estimate(normal, lanes_select(subnormal, splat(54), splat(0)));
  const lanes error = mul_up(lanes_abs(estimate), splat(ESTIMATE_ERROR));
  const num near = {sub_up(add_up(error, drop), estimate), add_up(error, estimate)};
  return where(bits_and(below(splat(0), x), below(x, splat(INFINITY))), near, num_unknown());
}

__attribute__((noinline, unused)) static num log_of_wide(num a) {
  return (num){log_near(minus(a.minus_lo), splat(0)).minus_lo, log_near(a.hi, splat(0)).hi};
}

/* The logarithms of the positive members of a. */
HOT num log_of_positives(num a) {
  const lanes growth = div_up(add_up(a.hi, a.minus_lo), minus(a.minus_lo));
  const lanes narrow = bits_and(below(a.minus_lo, splat(0)), at_most(growth, splat(NARROW)));
  return lanes_all(narrow) ? log_near(a.hi, growth) : log_of_wide(a);
}

static inline num num_log(num a) {
  return where(below(a.minus_lo, splat(0)), log_of_positives(a), num_unknown());
}

static inline num num_power(num a, num p) {
  /* The root in the lp norm of zero, or of a vector on an axis. */
  const lanes unit = bits_or(equal(a.hi, splat(0)), equal(a.hi, splat(1)));
  if (lanes_all(bits_and(equal(a.hi, minus(a.minus_lo)), unit))) return a;
  const num power = num_exp(num_mul(p, log_of_positives(a)));
  return (num){lanes_select(below(a.minus_lo, splat(0)), power.minus_lo, splat(0)),
               lanes_select(below(splat(0), a.hi), power.hi, splat(0))};
}

HOT num num_step(num a) {
  return (num){lanes_select(at_most(a.minus_lo, splat(0)), splat(-1), splat(0)),
               lanes_select(at_most(splat(0), a.hi), splat(1), splat(0))};
}

HOT num num_floor(num a) { return (num){minus(lanes_floor(minus(a.minus_lo))), lanes_floor(a.hi)}; }

/* A fused step rounds once and upward, so a sum of products needs no error term, and is exact
   whenever its partial sums are doubles. Premises such as G = 0 depend on that. */
HOT num add_data_product(num s, datum a, datum b) {
  return (num){sub_product_up(s.minus_lo, a, b), add_product_up(s.hi, a, b)};
}

HOT num add_mixed_product(num s, num a, datum b) {
  const num turned = where(b, num_neg(a), a);
  return (num){without_nan(add_product_up(s.minus_lo, turned.minus_lo, lanes_abs(b))),
               without_nan(add_product_up(s.hi, turned.hi, lanes_abs(b)))};
}

HOT num add_square(num s, num a) {
  const num size = num_abs(a);
  return (num){sub_product_up(s.minus_lo, size.minus_lo, size.minus_lo),
               add_product_up(s.hi, size.hi, size.hi)};
}

#include "hardware_power_sum.h"
#include "sums.h"
