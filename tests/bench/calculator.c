/* Times `tail` beside Arb, and `bound` on its own: docs/benchmarks.md. */
#include "../../src/calculator/bound.h"
#include "../../src/calculator/tail.h"
#include "../../src/io/rational.h"
#include <arb_hypgeom.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { BITS = 40, ROUNDS = 5, MOST_FOR_BETA = 100000 };

typedef struct {
  exact_tosses t;
  wide ours;
  arb_t theirs;
  slong precision;
} job;

static void by_ours(job *j) {
  if (!binomial_tail(&j->t, AT_LEAST, &j->ours)) abort();
}

static void set_ball(arb_t x, mpq_srcptr q, slong precision) {
  fmpq_t exact;
  fmpq_init(exact);
  fmpq_set_mpq(exact, q);
  arb_set_fmpq(x, exact, precision);
  fmpq_clear(exact);
}

/* Arb's own function. Its working precision grows with n, so it is not tried past MOST_FOR_BETA. */
static void by_beta(job *j) {
  arb_t a, b, p;
  arb_init(a), arb_init(b), arb_init(p);
  set_ball(a, j->t.k, j->precision), set_ball(p, j->t.p, j->precision);
  arb_set_ui(b, mpz_get_ui(mpq_numref(j->t.n)) - mpz_get_ui(mpq_numref(j->t.k)) + 1);
  arb_hypgeom_beta_lower(j->theirs, a, b, p, 1, j->precision);
  arb_clear(a), arb_clear(b), arb_clear(p);
}

/* Three gamma functions for the first term, and then each from the last, until the rest is below a
   geometric series that is small enough. */
static void by_terms(job *j) {
  const ulong n = mpz_get_ui(mpq_numref(j->t.n)), first = mpz_get_ui(mpq_numref(j->t.k));
  const slong bits = j->precision;
  arb_t term, odds, part;
  arb_init(term), arb_init(odds), arb_init(part);
  set_ball(odds, j->t.p, bits);
  arb_sub_ui(part, odds, 1, bits), arb_neg(part, part);
  arb_div(odds, odds, part, bits);
  arb_pow_ui(term, part, n, bits);
  arb_pow_ui(part, odds, first, bits), arb_mul(term, term, part, bits);
  arb_bin_uiui(part, n, first, bits), arb_mul(term, term, part, bits);
  arb_set(j->theirs, term);
  const double rough_odds = arf_get_d(arb_midref(odds), ARF_RND_UP) * (1 + 1e-15);
  double left = 1;
  for (ulong k = first; k < n; k++) {
    const double ratio = rough_odds * (double)(n - k) / (double)(k + 1);
    if (ratio < 1 && left < ldexp(1 - ratio, -BITS - 3)) {
      arb_set_d(part, 1.001 / (1 - ratio)), arb_mul(term, term, part, bits);
      arb_add_error(j->theirs, term);
      break;
    }
    arb_mul(term, term, odds, bits), arb_mul_ui(term, term, n - k, bits);
    arb_div_ui(term, term, k + 1, bits), arb_add(j->theirs, j->theirs, term, bits);
    left *= ratio;
  }
  arb_clear(term), arb_clear(odds), arb_clear(part);
}

static double microseconds(void (*method)(job *), job *j) {
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    const clock_t start = clock();
    int runs = 0;
    for (int more = 1; clock() - start < CLOCKS_PER_SEC / 200; runs += more, more *= 2)
      for (int i = 0; i < more; i++) method(j);
    best = fmin(best, 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / runs);
  }
  return best;
}

/* At the least precision that is accurate enough, which is found before the clock starts. */
static double time_arb(void (*method)(job *), job *j) {
  for (j->precision = 53; j->precision < 1 << 20; j->precision += j->precision / 5) {
    method(j);
    if (arb_rel_accuracy_bits(j->theirs) < BITS) continue;
    arb_t ours;
    arb_init(ours);
    arb_set_interval_mpfr(ours, j->ours.lo, j->ours.hi, 128);
    if (!arb_overlaps(ours, j->theirs)) abort();
    arb_clear(ours);
    return microseconds(method, j);
  }
  return INFINITY;
}

static void race_tails(void) {
  static const double deviations[] = {0.1, 1, 3, 30};
  puts("\nMicroseconds for P(X >= n p + z sigma) to 12 digits, with p = 0.3.\n\n"
       "|     n |    z |     ours | Arb, beta | Arb, terms |   lead |\n|--:|--:|--:|--:|--:|--:|");
  job j;
  tosses_init(&j.t), wide_init(&j.ours), arb_init(j.theirs);
  mpq_set_ui(j.t.p, 3, 10);
  for (int digits = 1; digits <= 9; digits += digits < 3 ? 1 : 2)
    for (size_t i = 0; i < sizeof deviations / sizeof *deviations; i++) {
      const double n = pow(10, digits), k = ceil(0.3 * n + deviations[i] * sqrt(0.21 * n));
      if (k > n) continue;
      mpq_set_d(j.t.n, n), mpq_set_d(j.t.k, k);
      const double ours = microseconds(by_ours, &j), terms = time_arb(by_terms, &j);
      const double beta = n <= MOST_FOR_BETA ? time_arb(by_beta, &j) : NAN;
      printf("| 1e%-3d | %4g | %8.2f | %9.1f | %10.1f | %5.1fx |\n", digits, deviations[i], ours,
             beta, terms, fmin(beta, terms) / ours);
    }
  tosses_clear(&j.t), wide_clear(&j.ours), arb_clear(j.theirs);
}

static double time_bound(norm_kind norm, const char *dim, const char *epsilon, const char *delta) {
  bound b;
  bound_init(&b);
  b.goal.norm = norm;
  b.theorem = 2;
  rational_read(b.goal.exponent, "3"), rational_read(b.goal.dim, dim);
  rational_read(b.goal.delta, delta), rational_read(b.goal.slack, epsilon);
  bound_set_epsilon(&b, b.goal.slack);
  const clock_t start = clock();
  if (!bound_solve(&b)) abort();
  const double milliseconds = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
  bound_clear(&b);
  return milliseconds;
}

static void time_bounds(void) {
  static const char *const dims[] = {"1", "37", "5e3", "7e6", "3e9", "1e12"};
  static const char *const accuracies[] = {"0.03", "0.007", "2e-4", "1e-6", "3e-8", "1e-9"};
  static const char *const deltas[] = {"0.45", "1/4", "1e-3", "1e-300"};
  puts("\nMilliseconds for one `bound`: the slowest of 4 norms, 6 accuracies and 4 deltas.\n\n"
       "|    d |   ms | at |\n|--:|--:|---|");
  for (int i = 0; i < 6; i++) {
    double slowest = 0;
    int worst = 0;
    for (int rest = 0; rest < 96; rest++) {
      const double time =
          time_bound((norm_kind)(rest % 4), dims[i], accuracies[rest / 16], deltas[rest / 4 % 4]);
      if (time > slowest) slowest = time, worst = rest;
    }
    printf("| %4s | %4.0f | epsilon = %s, delta = %s |\n", dims[i], slowest, accuracies[worst / 16],
           deltas[worst / 4 % 4]);
  }
}

int main(void) {
  race_tails();
  time_bounds();
  return EXIT_SUCCESS;
}
