/* MPFI at 53 bits, with the limbs inside the struct so that no result is allocated. */
#pragma once
#include "../../../src/num/source.h"
#include <math.h>
#include <mpfi.h>

typedef struct {
  mpfi_t range;
  mp_limb_t limbs[2];
} num;
typedef num datum;

#include "peer.h"

typedef int num_scope;
static inline num_scope num_begin(void) { return 0; }
static inline void num_end(num_scope saved) { (void)saved; }

static inline mpfi_ptr in(num *a) {
  mpfr_custom_move(&a->range->left, a->limbs);
  mpfr_custom_move(&a->range->right, a->limbs + 1);
  return a->range;
}

static inline mpfi_ptr out(num *a) {
  mpfr_custom_init_set(&a->range->left, MPFR_ZERO_KIND, 0, PEER_BITS, a->limbs);
  mpfr_custom_init_set(&a->range->right, MPFR_ZERO_KIND, 0, PEER_BITS, a->limbs + 1);
  return a->range;
}

#define RETURN_RANGE(function, ...)                                                                \
  num r;                                                                                           \
  function(out(&r), __VA_ARGS__);                                                                  \
  return r

static inline num between(double lo, double hi) { RETURN_RANGE(mpfi_interv_d, lo, hi); }
static inline datum datum_load(const source *from, int at) {
  return between(source_double(from, at), source_double(from, at));
}
static inline num num_of_datum(datum x) { return x; }
static inline num num_of_rational(mpq_srcptr q) { RETURN_RANGE(mpfi_set_q, q); }
static inline num num_int(int k) { RETURN_RANGE(mpfi_set_si, k); }
static inline num num_unknown(void) { return between(-INFINITY, INFINITY); }

static inline enclosure bounds_of(num a) {
  return (enclosure){mpfr_get_d(&in(&a)->left, MPFR_RNDD), mpfr_get_d(&in(&a)->right, MPFR_RNDU)};
}

static inline mask num_le(num a, num b) {
  return mask_of(mpfr_lessequal_p(&in(&a)->right, &in(&b)->left));
}
static inline mask num_lt(num a, num b) {
  return mask_of(mpfr_less_p(&in(&a)->right, &in(&b)->left));
}
static inline num num_neg(num a) { RETURN_RANGE(mpfi_neg, in(&a)); }
static inline num num_add(num a, num b) { RETURN_RANGE(mpfi_add, in(&a), in(&b)); }
static inline num num_sub(num a, num b) { RETURN_RANGE(mpfi_sub, in(&a), in(&b)); }
static inline num num_mul(num a, num b) { RETURN_RANGE(mpfi_mul, in(&a), in(&b)); }
static inline num num_div(num a, num b) { RETURN_RANGE(mpfi_div, in(&a), in(&b)); }
static inline num num_abs(num a) { RETURN_RANGE(mpfi_abs, in(&a)); }
static inline num num_sqrt(num a) { RETURN_RANGE(mpfi_sqrt, in(&a)); }
static inline num num_exp(num a) { RETURN_RANGE(mpfi_exp, in(&a)); }
static inline num num_log(num a) { RETURN_RANGE(mpfi_log, in(&a)); }
static inline num square(num a) { RETURN_RANGE(mpfi_sqr, in(&a)); }

static inline num endwise(int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), num a, num b) {
  f(&in(&a)->left, &in(&a)->left, &in(&b)->left, MPFR_RNDD);
  f(&in(&a)->right, &in(&a)->right, &in(&b)->right, MPFR_RNDU);
  return a;
}

static inline num num_min(num a, num b) { return endwise(mpfr_min, a, b); }
static inline num num_max(num a, num b) { return endwise(mpfr_max, a, b); }

static inline num num_power(num a, num p) {
  return mpfi_is_nonpos(in(&a)) ? num_int(0) : num_exp(num_mul(p, num_log(a)));
}

static inline num num_step(num a) {
  return between(mpfi_is_nonneg(in(&a)) != 0, !mpfi_is_strictly_neg(in(&a)));
}

static inline num num_floor(num a) {
  return between(floor(bounds_of(a).lo), floor(bounds_of(a).hi));
}

static inline num add_mixed_product(num s, num a, datum b) { return num_add(s, num_mul(a, b)); }
static inline num add_data_product(num s, datum a, datum b) { return add_mixed_product(s, a, b); }
static inline num add_square(num s, num a) { return num_add(s, square(a)); }

#include "../../../src/num/power_sum.h"
#include "../../../src/num/sums.h"
