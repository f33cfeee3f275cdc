#include "paper.h"
#include "../engine/checker.h"
#include "counts.h"
#include <math.h>

enum { QUICK_ANCHOR = 16, SMALL_ANCHOR = 256, MOST_ANCHOR = 4096 };
enum { MOST_QUICK_BITS = 90, REFINEMENTS = 12 };

typedef struct {
  const exact_goal *goal;
  mpq_srcptr level;
  wide rad;
} quest;

static bool is_close(mpfr_srcptr end, mpq_srcptr level, size_t bits) {
  MPFR_DECL_INIT(gap, 53);
  mpfr_sub_q(gap, end, level, MPFR_RNDN);
  mpfr_div_q(gap, gap, level, MPFR_RNDN);
  return fabs(mpfr_get_d(gap, MPFR_RNDN)) < exp2(-(double)bits);
}

/* One more draw changes Rad by about 1 / n of itself, and the error is below anchor^-11. A close
   call goes on to exact fractions, which decide the ties of short walks. */
static truth rad_below(quest *q, mpq_srcptr n) {
  const size_t bits = mpz_sizeinbase(mpq_numref(n), 2);
  const int wanted = (int)fmax(QUICK_ANCHOR, fmin(MOST_ANCHOR, exp2((double)(bits + 10) / 11)));
  if (bits <= MOST_QUICK_BITS) {
    const truth quick = checker_mpfr.rad_below(q->goal, n, q->level, wanted, &q->rad);
    if (quick != UNKNOWN ||
        !(is_close(q->rad.lo, q->level, bits + 6) || is_close(q->rad.hi, q->level, bits + 6)))
      return quick;
  }
  return checker_exact.rad_below(q->goal, n, q->level, (int)fmax(SMALL_ANCHOR, wanted), &q->rad);
}

static bool surely_below(mpq_srcptr n, void *context) { return rad_below(context, n) == YES; }

static void set_ceiling(mpq_ptr n, mpfr_srcptr x) {
  mpq_set_ui(n, 1, 1);
  if (mpfr_cmp_ui(x, 1) > 0) mpfr_get_z(mpq_numref(n), x, MPFR_RNDU);
}

/* Rad falls almost as 1 / sqrt(n), so scaling n by (Rad / level)^2 soon settles. */
static void refine_guess(quest *q, mpq_ptr n) {
  mpq_t previous;
  mpq_init(previous);
  mpfr_set_d(q->rad.hi, sqrt(checker_exact.rad_rate(q->goal).hi), MPFR_RNDN);
  mpq_set_ui(n, 1, 1);
  for (int round = 0; round < REFINEMENTS; round++) {
    if (round > 0) rad_below(q, n);
    mpq_set(previous, n);
    mpfr_div_q(q->rad.hi, q->rad.hi, q->level, MPFR_RNDN);
    mpfr_sqr(q->rad.hi, q->rad.hi, MPFR_RNDN);
    mpfr_mul_q(q->rad.hi, q->rad.hi, n, MPFR_RNDN);
    set_ceiling(n, q->rad.hi);
    mpq_sub(previous, previous, n);
    if (mpz_cmpabs_ui(mpq_numref(previous), 2) <= 0) break;
  }
  mpq_clear(previous);
}

bool rad_inverse_count(const exact_goal *g, mpq_srcptr level, mpq_ptr n) {
  quest q = {.goal = g, .level = level};
  wide_init(&q.rad);
  refine_guess(&q, n);
  mpq_t one, before;
  mpq_inits(one, before, NULL);
  mpq_set_ui(one, 1, 1);
  first_passing(n, mpq_numref(one), surely_below, &q);
  mpq_sub(before, n, one);
  const bool exact = mpq_sgn(before) == 0 || rad_below(&q, before) == NO;
  mpq_clears(one, before, NULL);
  wide_clear(&q.rad);
  return exact;
}

bool paper_count(const exact_plan *plan, const exact_goal *g, mpq_srcptr epsilon, mpq_ptr n) {
  wide n0;
  mpq_t level, other;
  wide_init(&n0);
  mpq_inits(level, other, NULL);
  checker_exact.samples(plan, g, epsilon, &n0);
  bool exact = true;
  if (plan->theorem == 2) {
    mpq_mul(level, plan->at[PLAN_RAD_SCALE], g->lipschitz);
    mpq_div(level, epsilon, level);
    exact = rad_inverse_count(g, level, other);
    mpq_mul(other, other, plan->at[PLAN_RAD_TERM]);
    mpfr_add_q(n0.lo, n0.lo, other, MPFR_RNDD);
    mpfr_add_q(n0.hi, n0.hi, other, MPFR_RNDU);
  }
  set_ceiling(n, n0.hi);
  set_ceiling(other, n0.lo);
  exact = exact && mpq_equal(n, other);
  mpq_clears(level, other, NULL);
  wide_clear(&n0);
  return exact;
}
