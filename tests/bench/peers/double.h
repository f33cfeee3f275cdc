/* Unverified scalar doubles: the floor that rigour is measured against. */
#pragma once
#include "../../../src/num/source.h"
#include <math.h>

typedef double num;
typedef double datum;

#include "peer.h"

typedef int num_scope;
static inline num_scope num_begin(void) { return 0; }
static inline void num_end(num_scope saved) { (void)saved; }

static inline datum datum_load(const source *from, int at) { return source_double(from, at); }
static inline num num_of_datum(datum x) { return x; }
static inline num num_of_rational(mpq_srcptr q) { return mpq_get_d(q); }
static inline num num_int(int k) { return k; }
static inline num num_unknown(void) { return NAN; }
static inline enclosure bounds_of(num a) { return (enclosure){a, a}; }

static inline num num_neg(num a) { return -a; }
static inline num num_add(num a, num b) { return a + b; }
static inline num num_sub(num a, num b) { return a - b; }
static inline num num_mul(num a, num b) { return a * b; }
static inline num num_div(num a, num b) { return a / b; }
static inline num num_abs(num a) { return fabs(a); }
static inline num num_min(num a, num b) { return a < b ? a : b; }
static inline num num_max(num a, num b) { return a > b ? a : b; }
static inline num num_sqrt(num a) { return sqrt(a); }
static inline num num_exp(num a) { return exp(a); }
static inline num num_log(num a) { return log(a); }
static inline num num_power(num a, num p) { return a <= 0 ? 0 : pow(a, p); }
static inline num num_step(num a) { return a >= 0; }
static inline num num_floor(num a) { return floor(a); }
static inline mask num_le(num a, num b) { return mask_of(a <= b); }
static inline mask num_lt(num a, num b) { return mask_of(a < b); }

static inline num add_data_product(num s, datum a, datum b) { return fma(a, b, s); }
static inline num add_mixed_product(num s, num a, datum b) { return fma(a, b, s); }
static inline num add_square(num s, num a) { return fma(a, a, s); }

#include "../../../src/num/power_sum.h"
#include "../../../src/num/sums.h"
