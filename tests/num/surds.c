/* Numbers with a square root, as they are loaded and combined, against MPFR at far more bits. */
#include "probe.h"

enum { TRIALS = 400 };

typedef struct {
  num value;
  mpfr_t near;
} sample;

static void set_random(mpq_ptr q, rng *r, int least) {
  mpq_set_si(q, random_between(r, least, 30), (unsigned)random_between(r, 1, 30));
  mpq_canonicalize(q);
}

/* Its radicand is `base` times a square, so that two samples spell one root in two ways. */
static void draw(sample *s, rng *r, int base) {
  mpq_t rational, factor, radicand;
  mpq_inits(rational, factor, radicand, NULL);
  set_random(rational, r, -30), set_random(factor, r, -30), set_random(radicand, r, 1);
  if (one_in(r, 5)) mpq_set_ui(one_in(r, 2) ? rational : factor, 0, 1);
  mpq_mul(radicand, radicand, radicand);
  mpz_mul_si(mpq_numref(radicand), mpq_numref(radicand), base);
  mpq_canonicalize(radicand);
  s->value = num_load(&(source){.rationals = rational, .surds = factor, .radicand = radicand}, 0);
  mpfr_set_q(s->near, radicand, MPFR_RNDN);
  mpfr_sqrt(s->near, s->near, MPFR_RNDN);
  mpfr_mul_q(s->near, s->near, factor, MPFR_RNDN);
  mpfr_add_q(s->near, s->near, rational, MPFR_RNDN);
  mpq_clears(rational, factor, radicand, NULL);
}

/* The oracle errs too, so it only has to come within 2^-2000. An exact number sets its own range. */
static bool meets(num a, mpfr_srcptr near) {
  MPFR_DECL_INIT(below, ORACLE_BITS);
  MPFR_DECL_INIT(above, ORACLE_BITS);
  num_export_lower(a, below), mpfr_sub(below, near, below, MPFR_RNDN);
  num_export_upper(a, above), mpfr_sub(above, above, near, MPFR_RNDN);
  return mpfr_cmp_si_2exp(below, -1, -2000) > 0 && mpfr_cmp_si_2exp(above, -1, -2000) > 0;
}

static bool is_exact_back_end(void) {
  const num third = num_div(num_int(1), num_int(3));
  return mask_all(num_le(third, third));
}

static bool ties(num a, num b) { return mask_all(mask_and(num_le(a, b), num_le(b, a))); }
static bool differ(num a, num b) { return mask_all(mask_or(num_lt(a, b), num_lt(b, a))); }

BACKEND_TEST(surds, each_operation_encloses_the_oracle) {
  rng r = rng_stream(test_seed(), 0);
  sample x, y, want;
  mpfr_inits2(ORACLE_BITS, x.near, y.near, want.near, NULL);
  for (int trial = 0; trial < TRIALS; trial++) {
    const int base = random_between(&r, 1, 12);
    draw(&x, &r, base), draw(&y, &r, one_in(&r, 4) ? random_between(&r, 1, 12) : base);
    const num_scope saved = num_begin();
    const num got[] = {num_add(x.value, y.value), num_mul(x.value, y.value),
                       num_div(x.value, y.value), num_sqrt(num_abs(x.value))};
    num_end(saved);
    mpfr_add(want.near, x.near, y.near, MPFR_RNDN);
    EXPECT_SEEDED(meets(got[0], want.near), "sum, trial %d", trial);
    mpfr_mul(want.near, x.near, y.near, MPFR_RNDN);
    EXPECT_SEEDED(meets(got[1], want.near), "product, trial %d", trial);
    mpfr_div(want.near, x.near, y.near, MPFR_RNDN);
    EXPECT_SEEDED(fabs(mpfr_get_d(y.near, MPFR_RNDN)) < 1e-99 || meets(got[2], want.near),
                  "quotient, trial %d", trial);
    mpfr_abs(want.near, x.near, MPFR_RNDN), mpfr_sqrt(want.near, want.near, MPFR_RNDN);
    EXPECT_SEEDED(mpfr_cmp_d(want.near, 1e-99) < 0 || meets(got[3], want.near), "root, trial %d",
                  trial);
  }
  mpfr_clears(x.near, y.near, want.near, NULL);
}

BACKEND_TEST(surds, a_tie_is_never_split_and_exact_numbers_confirm_it) {
  rng r = rng_stream(test_seed(), 1);
  sample x, y;
  mpfr_inits2(ORACLE_BITS, x.near, y.near, NULL);
  for (int trial = 0; trial < TRIALS; trial++) {
    const int base = random_between(&r, 1, 12);
    draw(&x, &r, base), draw(&y, &r, base);
    const num_scope saved = num_begin();
    const num a = x.value, b = num_add(num_abs(y.value), num_int(1));
    const num same[][2] = {{num_sub(num_add(a, b), b), a},
                           {num_div(num_mul(a, b), b), a},
                           {num_sqrt(num_mul(a, a)), num_abs(a)}};
    for (int i = 0; i < COUNT(same); i++)
      EXPECT_SEEDED(!differ(same[i][0], same[i][1]) &&
                        (!is_exact_back_end() || ties(same[i][0], same[i][1])),
                    "identity %d, trial %d", i, trial);
    num_end(saved);
  }
  mpfr_clears(x.near, y.near, NULL);
}

/* (1 - sqrt(2))^k alternates in sign, and by k = 301 it is far below what 256 bits tell from 1. */
BACKEND_TEST(surds, a_near_tie_is_never_confirmed_and_exact_numbers_split_it) {
  const num_scope saved = num_begin();
  const num one = num_int(1), step = num_sub(one, num_sqrt(num_int(2)));
  num power = one;
  for (int k = 1; k <= 301; k++) {
    power = num_mul(power, step);
    const num low = k % 2 ? num_add(one, power) : one, high = k % 2 ? one : num_add(one, power);
    cr_expect_not(mask_all(num_le(high, low)), "k = %d", k);
    cr_expect(!is_exact_back_end() || mask_all(num_lt(low, high)), "k = %d", k);
  }
  const num unlike = num_add(num_sqrt(num_int(2)), num_sqrt(num_int(3)));
  cr_expect_not(ties(unlike, unlike) || differ(unlike, unlike));
  num_end(saved);
}
