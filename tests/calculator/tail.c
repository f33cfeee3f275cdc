#include "../../src/calculator/tail.h"
#include "../../src/engine/decide.h"
#include "support.h"

/* In exact fractions. */
static void sum_terms(mpq_ptr sum, int n, int from, int to, mpq_srcptr p) {
  mpz_t term, power, tails;
  mpz_inits(term, power, tails, NULL);
  mpz_sub(tails, mpq_denref(p), mpq_numref(p));
  mpq_set_ui(sum, 0, 1);
  for (int k = from < 0 ? 0 : from; k <= to && k <= n; k++) {
    mpz_bin_uiui(term, (unsigned long)n, (unsigned long)k);
    mpz_pow_ui(power, mpq_numref(p), (unsigned long)k);
    mpz_mul(term, term, power);
    mpz_pow_ui(power, tails, (unsigned long)(n - k));
    mpz_addmul(mpq_numref(sum), term, power);
  }
  mpz_pow_ui(mpq_denref(sum), mpq_denref(p), (unsigned long)n);
  mpq_canonicalize(sum);
  mpz_clears(term, power, tails, NULL);
}

static bool encloses(const wide *w, mpq_srcptr q) {
  return mpfr_cmp_q(w->lo, q) <= 0 && mpfr_cmp_q(w->hi, q) >= 0;
}

Test(tail, encloses_the_exact_sum_at_any_effort_and_the_bounds_lie_above) {
  const checker *const checkers[] = {fastest_checker(), &checker_portable, &checker_mpfr,
                                     &checker_exact};
  exact_tosses t;
  mpq_t exact;
  wide got, bernstein, chernoff;
  tosses_init(&t), mpq_init(exact), wide_init(&got), wide_init(&bernstein), wide_init(&chernoff);
  for (int trial = 0; trial < 1500; trial++) {
    rng r = rng_stream(test_seed(), (uint64_t)trial);
    const int n = random_between(&r, 0, one_in(&r, 8) ? 600 : 40),
              under = one_in(&r, 8) ? 1000000 : 30;
    const int over = one_in(&r, 2) ? random_between(&r, 0, 30) : under - random_between(&r, 0, 30);
    const int near = (int)((double)n * over / under) + random_between(&r, -3, 3);
    const int k = one_in(&r, 2) ? near : random_between(&r, -2, n + 2);
    const tail_side side = one_in(&r, 2) ? AT_LEAST : AT_MOST;
    mpq_set_si(t.n, n, 1), mpq_set_si(t.k, k, 1), mpq_set_si(t.p, over, (unsigned long)under);
    mpq_canonicalize(t.p);
    sum_terms(exact, n, side == AT_LEAST ? k : 0, side == AT_LEAST ? n : k, t.p);
    EXPECT_SEEDED(binomial_tail(&t, side, &got) && encloses(&got, exact), "trial %d", trial);
    const checker *on = checkers[trial % 4];
    const effort any = {random_between(&r, 8, 40), random_between(&r, 1, 12)};
    on->tail(&t, side, any, &got);
    EXPECT_SEEDED(encloses(&got, exact), "trial %d", trial);
    on->summed_tail(&t, side, &got);
    EXPECT_SEEDED(encloses(&got, exact), "trial %d", trial);
    checker_exact.tail_bounds(&t, side, &bernstein, &chernoff);
    EXPECT_SEEDED(mpfr_cmp_q(chernoff.hi, exact) >= 0 &&
                      mpfr_lessequal_p(chernoff.lo, bernstein.hi) &&
                      mpfr_cmp_ui(bernstein.lo, 1) <= 0,
                  "trial %d", trial);
  }
  tosses_clear(&t), mpq_clear(exact), wide_clear(&got), wide_clear(&bernstein),
      wide_clear(&chernoff);
}

/* The two sides of one k come from fractions of their own, when k is the mean. */
Test(tail, has_twelve_digits_for_large_n_and_the_two_sides_add_up) {
  exact_tosses t;
  wide above, below;
  tosses_init(&t), wide_init(&above), wide_init(&below);
  for (int trial = 0; trial < 200; trial++) {
    rng r = rng_stream(test_seed(), (uint64_t)trial);
    const double n = floor(random_scale(&r, 1e3, 1e10)), p = random_fraction(&r) / 1.001;
    mpq_set_d(t.n, n), mpq_set_d(t.p, p);
    const double k = floor(n * p + 4 * random_signed(&r) * sqrt(n * p * (1 - p)));
    mpq_set_d(t.k, k);
    EXPECT_SEEDED(binomial_tail(&t, AT_LEAST, &above), "trial %d", trial);
    mpq_set_d(t.k, k - 1);
    EXPECT_SEEDED(binomial_tail(&t, AT_MOST, &below), "trial %d", trial);
    const double tail = mpfr_get_d(above.lo, MPFR_RNDN), spread = sqrt(n * p * (1 - p));
    EXPECT_SEEDED(fabs(tail + mpfr_get_d(below.lo, MPFR_RNDN) - 1) < 2e-12, "trial %d", trial);
    EXPECT_SEEDED(fabs(tail - erfc((k - n * p) / spread / M_SQRT2) / 2) < 0.6 / spread, "trial %d",
                  trial);
  }
  tosses_clear(&t), wide_clear(&above), wide_clear(&below);
}

Test(tail, the_checker_encloses_nothing_for_a_count_that_is_not_whole) {
  exact_tosses t;
  wide got;
  tosses_init(&t), wide_init(&got);
  set_number(t.n, "10.5"), set_number(t.k, "7"), set_number(t.p, "0.5");
  cr_assert(!binomial_tail(&t, AT_LEAST, &got) && mpfr_inf_p(got.hi));
  tosses_clear(&t), wide_clear(&got);
}
