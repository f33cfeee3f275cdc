/* Intervals with MPFR ends, which may be infinite but are never NaN. The limbs are inside the
   struct, so an interval is copied by assignment and nothing is allocated. */
#pragma once
#include <gmp.h>
#include <mpfr.h>

typedef struct {
  mpfr_t number;
  mp_limb_t limbs[NUM_BITS / GMP_NUMB_BITS];
} interval_end;

typedef struct {
  interval_end lo, hi;
} interval;

/* A copied end still points at the limbs of the original, so every read goes through this. */
static inline mpfr_ptr get(interval_end *end) {
  mpfr_custom_move(end->number, end->limbs);
  return end->number;
}

static inline mpfr_ptr fresh(interval_end *end) {
  mpfr_custom_init(end->limbs, NUM_BITS);
  mpfr_custom_init_set(end->number, MPFR_ZERO_KIND, 0, NUM_BITS, end->limbs);
  return end->number;
}

static inline int sign_of(interval_end end) { return mpfr_sgn(get(&end)); }

static inline interval interval_between(double lo, double hi) {
  interval r;
  mpfr_set_d(fresh(&r.lo), lo, MPFR_RNDD);
  mpfr_set_d(fresh(&r.hi), hi, MPFR_RNDU);
  return r;
}

static inline interval interval_whole(void) {
  return interval_between(-__builtin_inf(), __builtin_inf());
}

static inline interval interval_of_int(int k) {
  interval r;
  mpfr_set_si(fresh(&r.lo), k, MPFR_RNDN);
  return (interval){r.lo, r.lo};
}

static inline interval interval_of_rational(mpq_srcptr q) {
  interval r;
  mpfr_set_q(fresh(&r.lo), q, MPFR_RNDD);
  mpfr_set_q(fresh(&r.hi), q, MPFR_RNDU);
  return r;
}

static inline interval interval_of_integer(mpz_srcptr z) {
  interval r;
  mpfr_set_z(fresh(&r.lo), z, MPFR_RNDD);
  mpfr_set_z(fresh(&r.hi), z, MPFR_RNDU);
  return r;
}

typedef int unary_operation(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
typedef int binary_operation(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

static inline interval interval_rising(unary_operation *f, interval a) {
  interval r;
  f(fresh(&r.lo), get(&a.lo), MPFR_RNDD);
  f(fresh(&r.hi), get(&a.hi), MPFR_RNDU);
  return r;
}

static inline interval interval_rising_in_both(binary_operation *f, interval a, interval b) {
  interval r;
  f(fresh(&r.lo), get(&a.lo), get(&b.lo), MPFR_RNDD);
  f(fresh(&r.hi), get(&a.hi), get(&b.hi), MPFR_RNDU);
  return r;
}

static inline interval interval_neg(interval a) {
  return interval_rising(mpfr_neg, (interval){a.hi, a.lo});
}

static inline interval interval_positive_part(interval a) {
  return interval_rising_in_both(mpfr_max, a, interval_of_int(0));
}

/* The hull of f at the four corners. A NaN there (0 * inf, inf / inf) counts as 0, which is a
   limit of f near that corner; the other corners bound the rest. */
static inline interval interval_corners(binary_operation *f, interval a, interval b) {
  interval hull = interval_between(__builtin_inf(), -__builtin_inf());
  for (int corner = 0; corner < 4; corner++) {
    const interval_end x = corner & 1 ? a.hi : a.lo, y = corner & 2 ? b.hi : b.lo;
    interval value = interval_rising_in_both(f, (interval){x, x}, (interval){y, y});
    if (mpfr_nan_p(get(&value.lo))) value = interval_of_int(0);
    mpfr_min(get(&hull.lo), get(&hull.lo), get(&value.lo), MPFR_RNDD);
    mpfr_max(get(&hull.hi), get(&hull.hi), get(&value.hi), MPFR_RNDU);
  }
  return hull;
}

static inline interval interval_mul(interval a, interval b) {
  if (sign_of(a.lo) > 0 && sign_of(b.lo) > 0) return interval_rising_in_both(mpfr_mul, a, b);
  return interval_corners(mpfr_mul, a, b);
}

static inline interval interval_div(interval a, interval b) {
  if (sign_of(b.lo) <= 0 && sign_of(b.hi) >= 0) return interval_whole();
  if (sign_of(a.lo) >= 0 && sign_of(b.lo) > 0)
    return interval_rising_in_both(mpfr_div, a, (interval){b.hi, b.lo});
  return interval_corners(mpfr_div, a, b);
}

static inline interval interval_power(interval a, interval p) {
  const interval zero = interval_of_int(0);
  if (sign_of(a.hi) <= 0) return zero;
  const interval logarithm = interval_rising(mpfr_log, interval_positive_part(a));
  const interval power = interval_rising(mpfr_exp, interval_mul(p, logarithm));
  return (interval){sign_of(a.lo) > 0 ? power.lo : zero.lo, power.hi};
}
