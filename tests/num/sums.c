/* Vectors and sums of products, against GMP's exact rationals. */
#include "probe.h"

enum { TRIALS = 1500, MOST_SIZE = 21, ROWS = 3 };

/* A vector, and one choice of the reals that it may stand for. */
typedef struct {
  vector u;
  double members[MOST_SIZE];
} sample;

/* Each lane reads another row, so that a mix-up of lanes shows. */
static sample random_sample(rng *r, int size, int lane) {
  sample s;
  if (one_in(r, 2)) {
    /* Short numbers, and weights of 0 and 1, take short cuts. */
    const int kind = random_between(r, 0, 3);
    double *rows = scratch_take((size_t)size * NUM_LANES * sizeof *rows);
    for (int i = 0; i < size; i++) {
      s.members[i] = kind == 0 ? one_in(r, 3) : kind == 1 ? random_signed(r) : random_double(r);
      for (int k = 0; k < NUM_LANES; k++) rows[i * NUM_LANES + k] = kind == 0 && i == 0;
      rows[i * NUM_LANES + lane] = s.members[i];
    }
    s.u = vector_load(&(source){rows, NUM_LANES, .every_lane = NUM_LANES > 1}, 0, size);
    return s;
  }
  s.u = vector_empty(random_between(r, 0, size));
  for (int i = 0; i < size; i++) {
    const enclosure e = random_enclosure(r);
    s.members[i] = random_member(r, e);
    s.u = vector_append(s.u, num_between(e, lane));
  }
  return s;
}

static bool encloses_rational(num a, int lane, mpq_srcptr q) {
  MPFR_DECL_INIT(lo, ORACLE_BITS);
  MPFR_DECL_INIT(hi, ORACLE_BITS);
  mpfr_set_q(lo, q, MPFR_RNDD);
  mpfr_set_q(hi, q, MPFR_RNDU);
  return encloses(a, lane, lo, hi);
}

static bool encloses_dot(num a, int lane, const double *u, const double *v, int stride, int size) {
  mpq_t sum, x, y;
  mpq_inits(sum, x, y, NULL);
  for (int i = 0; i < size; i++, v += stride) {
    mpq_set_d(x, u[i]);
    mpq_set_d(y, *v);
    mpq_mul(x, x, y);
    mpq_add(sum, sum, x);
  }
  const bool inside = encloses_rational(a, lane, sum);
  mpq_clears(sum, x, y, NULL);
  return inside;
}

BACKEND_TEST(sums, enclose_exact_sums) {
  rng r = rng_stream(test_seed(), 0);
  for (int trial = 0; trial < TRIALS; trial++) {
    void *mark = scratch_mark();
    const int d = random_between(&r, 0, MOST_SIZE / ROWS), n = ROWS * d, lane = trial % NUM_LANES;
    const sample a = random_sample(&r, n, lane), b = random_sample(&r, n, lane);
    const sample w = random_sample(&r, ROWS, lane);
    const matrix rows = {a.u, ROWS, d};
    const num_scope saved = num_begin();
    const num dot = vector_dot(a.u, b.u), squares = vector_squares(a.u);
    const num last_row = vector_squares(matrix_row(rows, ROWS - 1));
    const vector mixture = matrix_mix(w.u, rows, d), difference = vector_minus(a.u, b.u);
    num_end(saved);
    const double *last = a.members + n - d;
    bool right = encloses_dot(dot, lane, a.members, b.members, 1, n) &&
                 encloses_dot(squares, lane, a.members, a.members, 1, n) &&
                 encloses_dot(last_row, lane, last, last, 1, d);
    for (int i = 0; i < d; i++)
      right = right &&
              encloses_dot(vector_at(mixture, i), lane, w.members, a.members + i, d, ROWS) &&
              encloses_dot(vector_at(difference, i), lane, (double[]){1, -1},
                           (double[]){a.members[i], b.members[i]}, 1, 2);
    EXPECT_SEEDED(right, "trial %d", trial);
    scratch_release(mark);
  }
}

static bool encloses_powers(num a, int lane, const double *x, int size, double scale, double p) {
  MPFR_DECL_INIT(exponent, DBL_MANT_DIG);
  MPFR_DECL_INIT(term, 320);
  MPFR_DECL_INIT(lo, 320);
  MPFR_DECL_INIT(hi, 320);
  mpfr_set_d(exponent, p, MPFR_RNDN);
  for (int up = 0; up < 2; up++) {
    const mpfr_rnd_t mode = up ? MPFR_RNDU : MPFR_RNDD;
    mpfr_ptr sum = up ? hi : lo;
    mpfr_set_zero(sum, 1);
    for (int i = 0; i < size; i++) {
      mpfr_set_d(term, fabs(x[i]), mode);
      mpfr_div_d(term, term, scale, mode);
      mpfr_pow(term, term, exponent, mode);
      mpfr_add(sum, sum, term, mode);
    }
  }
  return encloses(a, lane, lo, hi);
}

/* Mostly the point x, and sometimes an interval around it. */
static num blurred(rng *r, double x, int lane, bool *wide) {
  const enclosure e = one_in(r, 16) ? random_enclosure(r) : (enclosure){x, x};
  *wide = *wide || e.lo != x || e.hi != x;
  return num_between((enclosure){fmin(e.lo, x), fmax(e.hi, x)}, lane);
}

BACKEND_TEST(sums, power_sums_are_enclosed_and_tight) {
  enum { MOST_TERMS = 70 };
  rng r = rng_stream(test_seed(), 0);
  for (int trial = 0; trial < (NUM_LANES > 1 ? 4 : 1) * TRIALS; trial++) {
    void *mark = scratch_mark();
    const int n = random_between(&r, 0, one_in(&r, 32) ? MOST_TERMS : 3), lane = trial % NUM_LANES;
    const double scale = fmax(fabs(random_double(&r)), 0x1p-1074);
    const double p =
        fmin(1 + (one_in(&r, 4) ? fabs(random_double(&r)) : 3 * random_fraction(&r)), 1e9);
    double x[MOST_TERMS];
    bool wide = p > 4;
    vector u = vector_empty(n);
    for (int i = 0; i < n; i++) {
      x[i] = scale * (one_in(&r, 2) ? random_signed(&r) : fmin(1, fabs(random_double(&r))));
      u = vector_append(u, blurred(&r, x[i], lane, &wide));
    }
    const num s = blurred(&r, scale, lane, &wide), exponent = blurred(&r, p, lane, &wide);
    const num_scope saved = num_begin();
    const num sum = vector_powers(u, s, exponent);
    num_end(saved);
    const enclosure got = num_enclosure(sum, lane);
    EXPECT_SEEDED(encloses_powers(sum, lane, x, n, scale, p), "trial %d", trial);
    EXPECT_SEEDED(wide || scale > 1e300 || got.hi - got.lo < 1e-11, "trial %d", trial);
    scratch_release(mark);
  }
}

BACKEND_TEST(sums, are_exact_on_short_fractions) {
  double row[MOST_SIZE];
  for (int i = 0; i < MOST_SIZE; i++) row[i] = (i - 10) / 8.0;
  scratch_mark();
  const vector u = vector_load(&(source){row, .stride = 1}, 0, MOST_SIZE);
  const num_scope saved = num_begin();
  const enclosure squares = num_enclosure(vector_squares(u), 0);
  num_end(saved);
  cr_assert(squares.lo == 770.0 / 64 && squares.hi == 770.0 / 64);
}

BACKEND_TEST(sums, appending_never_changes_an_older_vector) {
  scratch_mark();
  const vector stem = vector_append(vector_empty(4), num_int(1));
  const vector first = vector_append(stem, num_int(2)), second = vector_append(stem, num_int(3));
  cr_assert(vector_size(stem) == 1 && vector_size(first) == 2 && vector_size(second) == 2);
  cr_assert(num_enclosure(vector_at(first, 1), 0).lo == 2);
  cr_assert(num_enclosure(vector_at(second, 0), 0).lo == 1);
  cr_assert(num_enclosure(vector_at(second, 1), 0).lo == 3);
}

BACKEND_TEST(sums, rationals_load_and_combine_as_gmp_says) {
  rng r = rng_stream(test_seed(), 0);
  mpq_t a, b, sum;
  mpq_inits(a, b, sum, NULL);
  for (int trial = 0; trial < TRIALS; trial++) {
    mpq_set_si(a, random_between(&r, -99, 99), (unsigned)random_between(&r, 1, 99));
    mpq_set_si(b, random_between(&r, 1, 99), (unsigned)random_between(&r, 1, 99));
    mpq_canonicalize(a);
    mpq_canonicalize(b);
    mpq_mul_2exp(one_in(&r, 2) ? a : b, a,
                 one_in(&r, 2) ? 0 : (unsigned)random_between(&r, 0, 1200));
    if (mpq_sgn(b) == 0) continue;
    const num x = num_of_rational(a), y = num_of_rational(b);
    EXPECT_SEEDED(encloses_rational(x, 0, a) && encloses_rational(y, 0, b), "trial %d", trial);
    const num_scope saved = num_begin();
    const num value = num_sub(num_div(x, y), num_mul(x, y));
    num_end(saved);
    mpq_div(sum, a, b);
    mpq_mul(a, a, b);
    mpq_sub(sum, sum, a);
    EXPECT_SEEDED(encloses_rational(value, 0, sum), "trial %d", trial);
  }
  mpq_clears(a, b, sum, NULL);
}
