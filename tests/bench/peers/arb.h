/* Arb at 53 bits, with arb_dot for every sum of products. At that precision a ball owns no memory,
   so it is passed by value and nothing is allocated. */
#pragma once
#include "../../../src/num/source.h"
#include <arb.h>
#include <math.h>

typedef arb_struct num;
typedef arb_struct datum;

#include "peer.h"

typedef int num_scope;
static inline num_scope num_begin(void) { return 0; }
static inline void num_end(num_scope saved) { (void)saved; }

#define RETURN_BALL(call)                                                                          \
  arb_t r;                                                                                         \
  arb_init(r);                                                                                     \
  call;                                                                                            \
  return *r

static inline datum datum_load(const source *from, int at) {
  RETURN_BALL(arb_set_d(r, source_double(from, at)));
}
static inline num num_of_datum(datum x) { return x; }
static inline num num_int(int k) { RETURN_BALL(arb_set_si(r, k)); }
static inline num num_unknown(void) { RETURN_BALL(arb_zero_pm_inf(r)); }

static inline num num_of_rational(mpq_srcptr q) {
  (void)q;
  return num_unknown();
}

/* Only for display: the verdicts come from the comparisons. */
static inline enclosure bounds_of(num a) {
  const double middle = arf_get_d(arb_midref(&a), ARF_RND_NEAR), radius = mag_get_d(arb_radref(&a));
  return (enclosure){middle - radius, middle + radius};
}

static inline mask num_le(num a, num b) { return mask_of(arb_le(&a, &b)); }
static inline mask num_lt(num a, num b) { return mask_of(arb_lt(&a, &b)); }
static inline num num_neg(num a) { RETURN_BALL(arb_neg(r, &a)); }
static inline num num_add(num a, num b) { RETURN_BALL(arb_add(r, &a, &b, PEER_BITS)); }
static inline num num_sub(num a, num b) { RETURN_BALL(arb_sub(r, &a, &b, PEER_BITS)); }
static inline num num_mul(num a, num b) { RETURN_BALL(arb_mul(r, &a, &b, PEER_BITS)); }
static inline num num_div(num a, num b) { RETURN_BALL(arb_div(r, &a, &b, PEER_BITS)); }
static inline num num_abs(num a) { RETURN_BALL(arb_abs(r, &a)); }
static inline num num_min(num a, num b) { RETURN_BALL(arb_min(r, &a, &b, PEER_BITS)); }
static inline num num_max(num a, num b) { RETURN_BALL(arb_max(r, &a, &b, PEER_BITS)); }
static inline num num_sqrt(num a) { RETURN_BALL(arb_sqrtpos(r, &a, PEER_BITS)); }
static inline num num_exp(num a) { RETURN_BALL(arb_exp(r, &a, PEER_BITS)); }
static inline num num_log(num a) { RETURN_BALL(arb_log(r, &a, PEER_BITS)); }
static inline num num_floor(num a) { RETURN_BALL(arb_floor(r, &a, PEER_BITS)); }
static inline num ball_power(num a, num p) { RETURN_BALL(arb_pow(r, &a, &p, PEER_BITS)); }
static inline num from_zero_to(num a) { RETURN_BALL(arb_union(r, r, &a, PEER_BITS)); }
static inline num upper_end(num a) {
  RETURN_BALL(arb_get_ubound_arf(arb_midref(r), &a, PEER_BITS));
}

static inline num num_power(num a, num p) {
  if (arb_is_positive(&a)) return ball_power(a, p);
  return arb_is_nonpositive(&a) ? num_int(0) : from_zero_to(ball_power(upper_end(a), p));
}

static inline num num_step(num a) {
  if (arb_is_negative(&a)) return num_int(0);
  return arb_is_nonnegative(&a) ? num_int(1) : from_zero_to(num_int(1));
}

#include "../../../src/num/power_sum.h"

static inline num vector_dot(vector u, vector v) {
  RETURN_BALL(arb_dot(r, NULL, 0, nums_of(u), 1, nums_of(v), 1, u.size, PEER_BITS));
}

static inline num vector_squares(vector u) { return vector_dot(u, u); }

static inline vector matrix_mix(vector weights, matrix a, int d) {
  const vector mixture = vector_unfilled(d);
  for (int i = 0; i < d; i++) {
    arb_ptr sum = nums_of(mixture) + i;
    arb_init(sum);
    arb_dot(sum, NULL, 0, nums_of(weights), 1, nums_of(a.entries) + i, d, a.rows, PEER_BITS);
  }
  return mixture;
}
