/* Access to the back end under test. The tests of this folder are compiled once for each. */
#pragma once
#include "../../src/num/num.h"
#include "../support.h"
#include <float.h>
#include <math.h>
#include <mpfr.h>

#define JOINED(a, b) a##_##b
#define SUITE_OF(backend, topic) JOINED(topic, backend)
#define EXPANDED_TEST(suite, name) Test(suite, name, .init = require_processor)
#define BACKEND_TEST(topic, name) EXPANDED_TEST(SUITE_OF(BACKEND_NAME, topic), name)

/* Enough to hold any sum of two doubles exactly. */
enum { ORACLE_BITS = 2240 };

#ifdef __AVX2__
__attribute__((target("no-avx"))) static void require_processor(void) {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
    cr_skip_test("this processor has no AVX2");
#ifdef __AVX512F__
  if (!__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512vl"))
    cr_skip_test("this processor has no AVX-512");
#endif
}
#else
static void require_processor(void) {}
#endif

/* `e` in one lane, and something else in the others. */
static inline num num_between(enclosure e, int lane) {
#ifdef NUM_LANES_HEADER
  /* Some operations take a short cut if all lanes are positive, or all 0 or 1. */
  const bool unit = e.hi == 0 || e.hi == 1;
  num a = {splat(unit ? -1 : e.lo < 0 ? 7 : -2), splat(unit ? 1 : 3)};
  a.minus_lo.parts[lane / PART_LANES][lane % PART_LANES] = -e.lo;
  a.hi.parts[lane / PART_LANES][lane % PART_LANES] = e.hi;
  return a;
#else
  (void)lane;
  return num_of_interval(interval_between(e.lo, e.hi));
#endif
}

/* Whether a holds all of [lo, hi]. */
static inline bool encloses(num a, int lane, mpfr_srcptr lo, mpfr_srcptr hi) {
#ifdef NUM_LANES_HEADER
  const enclosure e = num_enclosure(a, lane);
  return e.lo <= e.hi && e.lo < INFINITY && e.hi > -INFINITY && mpfr_cmp_d(lo, e.lo) >= 0 &&
         mpfr_cmp_d(hi, e.hi) <= 0;
#else
  (void)lane;
  mpq_t view;
  if (surd_is_fraction(&a.exact) && (mpfr_cmp_q(lo, fraction_view(view, &a.exact)) > 0 ||
                                     mpfr_cmp_q(hi, fraction_view(view, &a.exact)) < 0))
    return false;
  return mpfr_lessequal_p(get(&a.range.lo), lo) && mpfr_lessequal_p(hi, get(&a.range.hi));
#endif
}

static const double EDGES[] = {0,           0x1p-1074, 0x3p-1074, 0x1p-1023, DBL_MIN,     0x1p-540,
                               1e-17,       0.1,       0.5,       M_LN2,     1 - 0x1p-53, 1,
                               1 + 0x1p-52, M_SQRT2,   2,         3,         709.78,      709.79,
                               745.2,       801,       0x1p52,    0x1p512,   0x1p1023,    DBL_MAX};

static inline double random_double(rng *r) {
  if (one_in(r, 3)) return random_sign(r) * EDGES[random_between(r, 0, COUNT(EDGES) - 1)];
  const double mantissa = 1 + random_word(r) * 0x1p-32 + (random_word(r) >> 12) * 0x1p-52;
  const int exponent = one_in(r, 4) ? random_between(r, -1074, 1023) : random_between(r, -10, 10);
  return random_sign(r) * ldexp(mantissa, exponent);
}

/* A point, a narrow interval, a wide one or an unbounded one. */
static inline enclosure random_enclosure(rng *r) {
  const double x = random_double(r);
  const double y = one_in(r, 2) ? x : one_in(r, 3) ? nextafter(x, 0) : random_double(r);
  return (enclosure){one_in(r, 12) ? -INFINITY : fmin(x, y), one_in(r, 12) ? INFINITY : fmax(x, y)};
}

/* A finite member: an end, the point nearest zero, or any. */
static inline double random_member(rng *r, enclosure e) {
  const double aims[] = {-DBL_MAX, DBL_MAX, 0, random_double(r)};
  return fmax(e.lo, fmin(e.hi, aims[random_between(r, 0, COUNT(aims) - 1)]));
}
