#include "low_count.h"
#include "../calculator/tail.h"
#include "counts.h"
#include <math.h>

enum { BLOCK = 64 * DRAWS_AT_ONCE };

/* The greatest whole number below x n. It overwrites x. */
static int64_t greatest_below(mpq_ptr x, int64_t n) {
  mpz_ptr whole = mpq_numref(x);
  mpz_mul_si(whole, whole, n);
  mpz_cdiv_q(whole, whole, mpq_denref(x));
  return mpz_sgn(whole) > 0 ? mpz_get_si(whole) - 1 : -1;
}

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

/* The sample mean of the signs is at most 0, or below slack * bias / excess. */
static int64_t most_heads(const builtin *f, int64_t n, mpq_ptr x) {
  builtin_bias(f, x);
  mpq_div(x, x, f->goal.excess);
  if (mpq_cmp_ui(x, 1, 2) <= 0) return -1;
  mpq_mul(x, x, f->goal.slack);
  mpz_add(mpq_numref(x), mpq_numref(x), mpq_denref(x));
  mpq_div_2exp(x, x, 1);
  return larger(n / 2, greatest_below(x, n));
}

/* The regulariser lets the point slide L count / (2 sqrt(n)) down its hinge. That is too little if
   it is below x / (HINGE_PARTS chance). */
static int64_t most_unregularised(const builtin *f, int64_t n, mpq_ptr x) {
  mpq_div(x, x, f->chance);
  mpq_div(x, x, f->goal.lipschitz);
  mpq_mul_2exp(x, x, 1);
  mpz_mul_ui(mpq_denref(x), mpq_denref(x), HINGE_PARTS);
  mpq_canonicalize(x);
  mpq_mul(x, x, x);
  mpz_set_si(mpq_numref(x), greatest_below(x, n));
  mpz_sqrt(mpq_numref(x), mpq_numref(x));
  return mpz_get_si(mpq_numref(x));
}

static int64_t most_switches(const builtin *f, criterion judged, int64_t n, mpq_ptr x) {
  hinge_height(f, x);
  mpq_div(x, f->goal.excess, x);
  mpq_sub(x, f->chance, x); /* by how much the chance is more than a costly hinge needs */
  if (mpq_sgn(x) <= 0) return -1;
  if (judged == UNIFORM_CONVERGENCE) return greatest_below(x, n);
  if (judged == REGULARISED_ERM) return most_unregularised(f, n, x);
  mpq_mul(x, f->goal.slack, f->chance);
  mpq_div(x, x, f->goal.excess);
  return larger(0, greatest_below(x, n));
}

low_count low_count_of(const builtin *f, criterion judged, int64_t samples) {
  const bool hinged = f->kind == BUILTIN_FELDMAN;
  mpq_t x;
  mpq_init(x);
  const int64_t most = hinged ? most_switches(f, judged, samples, x) : most_heads(f, samples, x);
  mpq_clear(x);
  const bool several = hinged && judged != REGULARISED_ERM;
  return (low_count){several ? builtin_hinges(f) : (hinge_count){1, 0}, samples, most, f->chance};
}

static count_law law_of(const low_count *event) {
  return count_law_of(event->tosses, event->chance,
                      logl((rough)event->coins.factor) + (rough)event->coins.doublings * logl(2));
}

bool low_count_fits(const low_count *event) { return count_law_fits(law_of(event)); }

typedef struct {
  count_table table;
  int32_t most; /* less the table's first count */
} drawing;

static int run_block(const void *context, rng *r, int trials) {
  const drawing *d = context;
  int32_t counts[DRAWS_AT_ONCE];
  int failures = 0;
  for (; trials > 0; trials -= DRAWS_AT_ONCE) {
    const int drawn = trials < DRAWS_AT_ONCE ? trials : DRAWS_AT_ONCE;
    alias_draw(&d->table.draws, r, counts, drawn);
#pragma omp simd reduction(+ : failures)
    for (int i = 0; i < drawn; i++) failures += counts[i] <= d->most;
  }
  return failures;
}

int64_t low_count_trials(const low_count *event, const trial_plan *plan, uint64_t stream) {
  drawing d = {count_table_of(law_of(event)), 0};
  const int64_t most = larger(-1, event->most - d.table.first);
  d.most = most < INT32_MAX ? (int32_t)most : INT32_MAX;
  const int64_t failures =
      run_trials(plan, stream, &(trial_kind){run_block, &d, event->tosses, BLOCK});
  count_table_free(&d.table);
  return failures;
}

/* b becomes 1 - (1 - b)^M, rounded as `direction` says. */
static void any_of(mpfr_ptr b, hinge_count coins, mpfr_rnd_t direction) {
  const mpfr_rnd_t opposite = direction == MPFR_RNDD ? MPFR_RNDU : MPFR_RNDD;
  if (mpfr_cmp_ui(b, 1) > 0) mpfr_set_ui(b, 1, MPFR_RNDN);
  mpfr_neg(b, b, opposite);
  mpfr_log1p(b, b, opposite);
  mpfr_mul_si(b, b, coins.factor, opposite);
  mpfr_mul_2si(b, b, coins.doublings, opposite);
  mpfr_expm1(b, b, opposite);
  mpfr_neg(b, b, direction);
}

void low_count_probability(const low_count *event, wide *probability) {
  exact_tosses t;
  tosses_init(&t);
  mpq_set_si(t.n, event->tosses, 1), mpq_set_si(t.k, event->most, 1), mpq_set(t.p, event->chance);
  binomial_tail(&t, AT_MOST, probability);
  tosses_clear(&t);
  any_of(probability->lo, event->coins, MPFR_RNDD);
  any_of(probability->hi, event->coins, MPFR_RNDU);
}
