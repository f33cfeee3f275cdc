#include "operations.h"
#include <fenv.h>

enum { TRIALS = 20000 };

/* False where the operation has no value. */
static bool true_value(const operation *op, double x, double y, mpfr_ptr lo, mpfr_ptr hi) {
  MPFR_DECL_INIT(a, DBL_MANT_DIG);
  MPFR_DECL_INIT(b, DBL_MANT_DIG);
  mpfr_set_d(a, x, MPFR_RNDN);
  mpfr_set_d(b, y, MPFR_RNDN);
  mpfr_clear_flags();
  op->oracle(lo, a, b, MPFR_RNDD);
  op->oracle(hi, a, b, MPFR_RNDU);
  return !mpfr_nanflag_p() && !mpfr_divby0_p();
}

static bool check_enclosure(const operation *op, enclosure a, enclosure b, rng *r) {
  MPFR_DECL_INIT(lo, 320);
  MPFR_DECL_INIT(hi, 320);
  const int lane = random_between(r, 0, NUM_LANES - 1);
  const double x = random_member(r, a), y = random_member(r, b);
  if (!true_value(op, x, y, lo, hi)) return false;
  EXPECT_SEEDED(encloses(apply(op, a, b, lane), lane, lo, hi),
                "%s of %a in [%a, %a], %a in [%a, %a]", op->name, x, a.lo, a.hi, y, b.lo, b.hi);
  return true;
}

BACKEND_TEST(operations, enclose_mpfr_on_random_intervals) {
  rng r = rng_stream(test_seed(), 0);
  for (const operation *op = OPERATIONS; op < OPERATIONS + COUNT(OPERATIONS); op++) {
    int checked = 0;
    const int trials = op->slack_ulps == 0 ? TRIALS : TRIALS / 8;
    for (int trial = 0; trial < trials; trial++) {
      const enclosure a = random_enclosure(&r);
      checked += check_enclosure(op, a, random_enclosure(&r), &r);
    }
    cr_assert_gt(checked, trials / 4, "%s", op->name);
  }
}

static enclosure edge(int index) {
  const double x = index % 2 ? -EDGES[index / 2] : EDGES[index / 2];
  return (enclosure){x, x};
}

BACKEND_TEST(operations, enclose_mpfr_on_every_pair_of_edges) {
  rng r = rng_stream(test_seed(), 0);
  int checked = 0;
  for (const operation *op = OPERATIONS; op < OPERATIONS + COUNT(OPERATIONS); op++)
    for (int i = 0; i < 2 * COUNT(EDGES); i++)
      for (int j = 0; j < (op->arity == 2 ? 2 * COUNT(EDGES) : 1); j++)
        checked += check_enclosure(op, edge(i), edge(j), &r);
  cr_assert_gt(checked, 15000);
}

/* The whole line would pass the tests above. */
BACKEND_TEST(operations, are_tight_on_points) {
  rng r = rng_stream(test_seed(), 0);
  MPFR_DECL_INIT(lo, DBL_MANT_DIG);
  MPFR_DECL_INIT(hi, DBL_MANT_DIG);
  for (const operation *op = OPERATIONS; op < OPERATIONS + COUNT(OPERATIONS); op++)
    for (int trial = 0; trial < TRIALS / 8 && op->slack_ulps >= 0; trial++) {
      const double x = random_double(&r), y = random_double(&r);
      if (!true_value(op, x, y, lo, hi)) continue;
      const enclosure best = {mpfr_get_d(lo, MPFR_RNDD), mpfr_get_d(hi, MPFR_RNDU)};
      const enclosure got = num_enclosure(apply(op, (enclosure){x, x}, (enclosure){y, y}, 0), 0);
      const double size = fmax(fmin(fabs(best.lo), fabs(best.hi)), DBL_MIN);
      const double allowed = op->slack_ulps * 0x1p-52 * size;
      EXPECT_SEEDED(got.lo >= best.lo - allowed && got.hi <= best.hi + allowed,
                    "%s of %a, %a is [%a, %a]", op->name, x, y, got.lo, got.hi);
    }
}

BACKEND_TEST(operations, zero_times_the_whole_line_holds_zero) {
  const num_scope saved = num_begin();
  const enclosure product = num_enclosure(num_mul(num_int(0), num_unknown()), 0);
  const enclosure quotient = num_enclosure(num_div(num_int(0), num_int(0)), 0);
  const enclosure logarithm = num_enclosure(num_log(num_int(0)), 0);
  num_end(saved);
  cr_assert(product.lo <= 0 && 0 <= product.hi);
  cr_assert(quotient.lo == -INFINITY && quotient.hi == INFINITY);
  cr_assert(logarithm.lo == -INFINITY && logarithm.hi == INFINITY);
}

/* A minimiser on the boundary of a ball can be confirmed only if these are exact. */
BACKEND_TEST(operations, are_exact_where_premises_need_it) {
  const num_scope saved = num_begin();
  const num third = num_div(num_int(1), num_int(3));
  const num values[] = {num_exp(num_int(0)), num_add(num_log(num_int(1)), num_int(1)),
                        num_power(num_int(1), third), num_sub(num_sqrt(num_int(9)), num_int(2)),
                        num_add(num_power(num_int(0), third), num_int(1))};
  num_end(saved);
  for (int i = 0; i < COUNT(values); i++)
    cr_assert(num_enclosure(values[i], 0).lo == 1 && num_enclosure(values[i], 0).hi == 1, "%d", i);
}

BACKEND_TEST(operations, compare_exactly_when_certain) {
  rng r = rng_stream(test_seed(), 0);
  for (int trial = 0; trial < TRIALS; trial++) {
    const enclosure a = random_enclosure(&r), b = one_in(&r, 8) ? a : random_enclosure(&r);
    const int lane = trial % NUM_LANES;
    const num x = num_between(a, lane), y = num_between(b, lane);
    const mask le = num_le(x, y), lt = num_lt(x, y);
    bool everywhere = true;
    for (int each = 0; each < NUM_LANES; each++) everywhere = everywhere && mask_lane(le, each);
    EXPECT_SEEDED(mask_lane(le, lane) == (a.hi <= b.lo) && mask_lane(lt, lane) == (a.hi < b.lo) &&
                      mask_all(le) == everywhere &&
                      num_enclosure(num_select(le, x, y), lane).hi == (a.hi <= b.lo ? a : b).hi,
                  "[%a, %a] and [%a, %a]", a.lo, a.hi, b.lo, b.hi);
  }
}

BACKEND_TEST(operations, leave_the_rounding_mode_as_it_was) {
  fesetround(FE_TOWARDZERO);
  const num_scope saved = num_begin();
  const enclosure third = num_enclosure(num_div(num_int(1), num_int(3)), 0);
  num_end(saved);
  volatile double tenth = 1;
  tenth /= 10;
  fesetround(FE_TONEAREST);
  cr_assert(third.lo == 0x1.5555555555555p-2 && third.hi == 0x1.5555555555556p-2);
  cr_assert(tenth == 0x1.9999999999999p-4);
}
