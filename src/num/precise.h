/* The slow back ends: an MPFR interval of NUM_BITS bits and, while it fits in NUM_FRACTION_BITS,
   the exact rational too. Only the rational can decide a tie such as 1/3 + 2/3 = 1. */
#pragma once
#include "fraction.h"
#include "interval.h"
#include "source.h"
#include <stdlib.h>

enum { NUM_LANES = 1 };

typedef struct {
  interval range;
  fraction exact;
} num;

typedef num datum;

#include "one_lane.h"

typedef int num_scope;
static inline num_scope num_begin(void) { return 0; }
static inline void num_end(num_scope saved) { (void)saved; }

static inline num num_of_rational(mpq_srcptr q) {
  return (num){interval_of_rational(q), fraction_of(q)};
}

static inline bool is_small_point(interval a) {
  mpfr_srcptr lo = get(&a.lo);
  if (!mpfr_number_p(lo) || !mpfr_equal_p(lo, get(&a.hi))) return false;
  return mpfr_zero_p(lo) || labs(mpfr_get_exp(lo)) < NUM_FRACTION_BITS;
}

/* An interval that is one point is a rational again, as exp(0) is. */
static inline num num_of_interval(interval a) {
  num r = {.range = a};
  if (NUM_FRACTION_BITS == 0 || !is_small_point(a)) return r;
  mpq_t q;
  mpq_init(q);
  mpfr_get_q(q, get(&a.lo));
  r.exact = fraction_of(q);
  mpq_clear(q);
  return r;
}

static inline num num_of_datum(datum x) { return x; }
static inline num num_int(int k) { return num_of_interval(interval_between(k, k)); }
static inline num num_unknown(void) { return num_of_interval(interval_whole()); }

static inline datum datum_load(const source *from, int at) {
  return num_of_interval(interval_between(source_double(from, at), source_double(from, at)));
}

static inline enclosure num_enclosure(num a, int lane) {
  (void)lane;
  return (enclosure){mpfr_get_d(get(&a.range.lo), MPFR_RNDD),
                     mpfr_get_d(get(&a.range.hi), MPFR_RNDU)};
}

static inline void num_export_lower(num a, mpfr_ptr lo) {
  mpfr_set(lo, get(&a.range.lo), MPFR_RNDD);
}
static inline void num_export_upper(num a, mpfr_ptr hi) {
  mpfr_set(hi, get(&a.range.hi), MPFR_RNDU);
}

static inline bool both_exact(const num *a, const num *b) {
  return fraction_known(&a->exact) && fraction_known(&b->exact);
}

static inline num exactly(void (*f)(mpq_ptr, mpq_srcptr, mpq_srcptr), const num *a, const num *b) {
  mpq_t q, x, y;
  mpq_init(q);
  f(q, fraction_view(x, &a->exact), fraction_view(y, &b->exact));
  const num r = num_of_rational(q);
  mpq_clear(q);
  return r;
}

/* Negative if a < b is certain, and zero if a <= b is. */
static inline int certain_order(num a, num b) {
  mpq_t x, y;
  if (both_exact(&a, &b)) return mpq_cmp(fraction_view(x, &a.exact), fraction_view(y, &b.exact));
  return mpfr_cmp(get(&a.range.hi), get(&b.range.lo));
}

static inline mask num_le(num a, num b) { return mask_of(certain_order(a, b) <= 0); }
static inline mask num_lt(num a, num b) { return mask_of(certain_order(a, b) < 0); }

static inline num num_neg(num a) {
  a.range = interval_neg(a.range);
  a.exact.top.size = -a.exact.top.size;
  return a;
}

static inline num num_add(num a, num b) {
  if (both_exact(&a, &b)) return exactly(mpq_add, &a, &b);
  return num_of_interval(interval_rising_in_both(mpfr_add, a.range, b.range));
}

static inline num num_sub(num a, num b) { return num_add(a, num_neg(b)); }

static inline num num_mul(num a, num b) {
  if (both_exact(&a, &b)) return exactly(mpq_mul, &a, &b);
  return num_of_interval(interval_mul(a.range, b.range));
}

static inline num num_div(num a, num b) {
  if (both_exact(&a, &b) && b.exact.top.size != 0) return exactly(mpq_div, &a, &b);
  return num_of_interval(interval_div(a.range, b.range));
}

static inline num num_max(num a, num b) {
  if (certain_order(a, b) <= 0) return b;
  if (certain_order(b, a) <= 0) return a;
  return num_of_interval(interval_rising_in_both(mpfr_max, a.range, b.range));
}

static inline num num_min(num a, num b) { return num_neg(num_max(num_neg(a), num_neg(b))); }

static inline num num_abs(num a) {
  a = num_max(a, num_neg(a));
  a.range = interval_positive_part(a.range);
  return a;
}

static inline num num_sqrt(num a) {
  mpq_t square, root;
  fraction_view(square, &a.exact);
  if (!fraction_known(&a.exact) || !mpz_perfect_square_p(mpq_numref(square)) ||
      !mpz_perfect_square_p(mpq_denref(square)))
    return num_of_interval(interval_rising(mpfr_sqrt, interval_positive_part(a.range)));
  mpq_init(root);
  mpz_sqrt(mpq_numref(root), mpq_numref(square));
  mpz_sqrt(mpq_denref(root), mpq_denref(square));
  const num r = num_of_rational(root);
  mpq_clear(root);
  return r;
}

static inline num num_exp(num a) { return num_of_interval(interval_rising(mpfr_exp, a.range)); }

static inline num num_log(num a) {
  if (sign_of(a.range.lo) <= 0) return num_unknown();
  return num_of_interval(interval_rising(mpfr_log, a.range));
}

static inline num num_power(num a, num p) {
  return num_of_interval(interval_power(a.range, p.range));
}

static inline num num_step(num a) {
  return num_of_interval(interval_between(sign_of(a.range.lo) >= 0, sign_of(a.range.hi) >= 0));
}

static inline num num_floor(num a) {
  if (!fraction_known(&a.exact)) return num_of_interval(interval_rising(mpfr_rint_floor, a.range));
  mpq_t x, whole;
  fraction_view(x, &a.exact);
  mpq_init(whole);
  mpz_fdiv_q(mpq_numref(whole), mpq_numref(x), mpq_denref(x));
  const num r = num_of_rational(whole);
  mpq_clear(whole);
  return r;
}

static inline num add_mixed_product(num s, num a, datum b) { return num_add(s, num_mul(a, b)); }
static inline num add_data_product(num s, datum a, datum b) { return add_mixed_product(s, a, b); }

static inline num add_square(num s, num a) {
  const num size = num_abs(a);
  return add_mixed_product(s, size, size);
}

#include "power_sum.h"
#include "sums.h"
