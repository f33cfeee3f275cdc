/* The slow back ends: an MPFR interval of NUM_BITS bits and, while it fits in NUM_EXACT_BITS, the
   exact number too. Only that can decide a tie such as 1/3 + 2/3 = 1, or sqrt(8) = 2 sqrt(2). */
#pragma once
#include "source.h"
#include "surd.h"
#include <stdlib.h>

enum { NUM_LANES = 1 };

typedef struct {
  interval range;
  surd exact;
} num;

typedef num datum;

#include "one_lane.h"

typedef int num_scope;
static inline num_scope num_begin(void) { return 0; }
static inline void num_end(num_scope saved) { (void)saved; }

static inline num num_of_rational(mpq_srcptr q) {
  num r = {.range = interval_of_rational(q)};
  surd_set_fraction(&r.exact, q);
  return r;
}

static inline bool is_small_point(interval a) {
  mpfr_srcptr lo = get(&a.lo);
  if (!mpfr_number_p(lo) || !mpfr_equal_p(lo, get(&a.hi))) return false;
  return mpfr_zero_p(lo) || labs(mpfr_get_exp(lo)) < NUM_EXACT_BITS;
}

/* An interval that is one point is a rational again, as exp(0) is. */
static inline num num_of_interval(interval a) {
  num r = {.range = a};
  if (NUM_EXACT_BITS == 0 || !is_small_point(a)) return r;
  mpq_t q;
  mpq_init(q);
  mpfr_get_q(q, get(&a.lo));
  surd_set_fraction(&r.exact, q);
  mpq_clear(q);
  return r;
}

static inline num num_of_datum(datum x) { return x; }

static inline num num_int(int k) {
  num r = {.range = interval_of_int(k)};
  if (NUM_EXACT_BITS > 0) surd_set_int(&r.exact, k);
  return r;
}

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

static inline bool both_fractions(const num *a, const num *b) {
  return surd_is_fraction(&a->exact) && surd_is_fraction(&b->exact);
}

static inline num of_fractions(void (*f)(mpq_ptr, mpq_srcptr, mpq_srcptr), const num *a,
                               const num *b) {
  mpq_t q, x, y;
  mpq_init(q);
  f(q, fraction_view(x, &a->exact), fraction_view(y, &b->exact));
  const num r = num_of_rational(q);
  mpq_clear(q);
  return r;
}

static inline num tightened(num a) {
  if (surd_known(&a.exact)) a.range = surd_range(&a.exact);
  return a;
}

/* `range` encloses the result, for when that is not known exactly. */
static inline num of_surds(surd_operation *f, const num *a, const num *b, interval range) {
  if (!surd_known(&a->exact) || !surd_known(&b->exact)) return num_of_interval(range);
  num r = {.range = range};
  surd_combine(&r.exact, f, &a->exact, &b->exact);
  return tightened(r);
}

/* Negative if a < b is certain, and zero if a <= b is. */
static inline int certain_order(num a, num b) {
  mpq_t x, y;
  if (both_fractions(&a, &b))
    return mpq_cmp(fraction_view(x, &a.exact), fraction_view(y, &b.exact));
  const int order = mpfr_cmp(get(&a.range.hi), get(&b.range.lo));
  const bool overlap = order >= 0 && mpfr_lessequal_p(get(&a.range.lo), get(&b.range.hi));
  if (!overlap || !surd_known(&a.exact) || !surd_known(&b.exact)) return order;
  surd_negate(&b.exact);
  surd gap;
  surd_combine(&gap, parts_add, &a.exact, &b.exact);
  return surd_known(&gap) ? surd_sign(&gap) : order;
}

static inline mask num_le(num a, num b) { return mask_of(certain_order(a, b) <= 0); }
static inline mask num_lt(num a, num b) { return mask_of(certain_order(a, b) < 0); }

static inline num num_neg(num a) {
  a.range = interval_neg(a.range);
  surd_negate(&a.exact);
  return a;
}

static inline num num_add(num a, num b) {
  if (both_fractions(&a, &b)) return of_fractions(mpq_add, &a, &b);
  return of_surds(parts_add, &a, &b, interval_rising_in_both(mpfr_add, a.range, b.range));
}

static inline num num_sub(num a, num b) { return num_add(a, num_neg(b)); }

static inline num num_mul(num a, num b) {
  if (both_fractions(&a, &b)) return of_fractions(mpq_mul, &a, &b);
  return of_surds(parts_mul, &a, &b, interval_mul(a.range, b.range));
}

static inline num num_div(num a, num b) {
  if (surd_is_fraction(&b.exact) && b.exact.p.size == 0) return num_unknown();
  if (both_fractions(&a, &b)) return of_fractions(mpq_div, &a, &b);
  return of_surds(parts_div, &a, &b, interval_div(a.range, b.range));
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
  num r = num_of_interval(interval_rising(mpfr_sqrt, interval_positive_part(a.range)));
  if (surd_known(&a.exact)) surd_sqrt(&r.exact, &a.exact);
  return tightened(r);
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
  if (!surd_is_fraction(&a.exact))
    return num_of_interval(interval_rising(mpfr_rint_floor, a.range));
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
