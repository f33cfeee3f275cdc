/* Boost.Interval at its fastest: unprotected, with the rounding mode set once a batch, no checks
   for NaN or emptiness, and its own two-multiplication product of two doubles. For exp and log
   it widens the C library's result, which is not rigorous but spares it Boost's own changes of the
   rounding mode. */
#pragma once
#include "../../../src/num/source.h"
#include <boost/numeric/interval.hpp>
#include <cfenv>

namespace lib = boost::numeric::interval_lib;

struct unchecked : lib::checking_base<double> {
  static bool is_nan(const double &) { return false; }
  static bool is_empty(const double &, const double &) { return false; }
};

struct widened : lib::rounded_arith_opp<double> {
  static double up(double y, bool exact) { return exact ? y : y + std::fabs(y) * 0x1p-51; }
  static double exp_up(double x) { return up(std::exp(x), x == 0); }
  static double exp_down(double x) { return -up(-std::exp(x), x == 0); }
  static double log_up(double x) { return up(std::log(x), false); }
  static double log_down(double x) { return -up(-std::log(x), false); }
};

using rounding = lib::save_state_nothing<widened>;
using num = boost::numeric::interval<double, lib::policies<rounding, unchecked>>;
using datum = double;

#include "peer.h"

using num_scope = int;
static inline void num_end(num_scope saved) { std::fesetround(saved); }
static inline num_scope num_begin() {
  const num_scope saved = std::fegetround();
  std::fesetround(FE_UPWARD);
  return saved;
}

static inline datum datum_load(const source *from, int at) { return source_double(from, at); }
static inline num num_of_datum(datum x) { return {x, x, true}; }
static inline num num_of_rational(mpq_srcptr) { return num::whole(); }
static inline num num_int(int k) { return num_of_datum(k); }
static inline num num_unknown() { return num::whole(); }
static inline enclosure bounds_of(num a) { return {a.lower(), a.upper()}; }

static inline num num_neg(num a) { return -a; }
static inline num num_add(num a, num b) { return a + b; }
static inline num num_sub(num a, num b) { return a - b; }
static inline num num_mul(num a, num b) { return a * b; }
static inline num num_div(num a, num b) { return a / b; }
static inline num num_abs(num a) { return abs(a); }
static inline num num_min(num a, num b) { return min(a, b); }
static inline num num_max(num a, num b) { return max(a, b); }
static inline num num_sqrt(num a) { return sqrt(a); }
static inline num num_exp(num a) { return exp(a); }
static inline num num_log(num a) { return log(a); }
static inline num num_power(num a, num p) { return a.upper() <= 0 ? num_int(0) : exp(p * log(a)); }
static inline num num_step(num a) { return {double(a.lower() >= 0), double(a.upper() >= 0), true}; }
static inline num num_floor(num a) { return {std::floor(a.lower()), std::floor(a.upper()), true}; }
static inline mask num_le(num a, num b) { return mask_of(lib::cerle(a, b)); }
static inline mask num_lt(num a, num b) { return mask_of(lib::cerlt(a, b)); }

static inline num add_data_product(num s, datum a, datum b) { return s + lib::mul<num>(a, b); }
static inline num add_mixed_product(num s, num a, datum b) { return s + a * b; }
static inline num add_square(num s, num a) { return s + square(a); }

#include "../../../src/num/power_sum.h"
#include "../../../src/num/sums.h"
