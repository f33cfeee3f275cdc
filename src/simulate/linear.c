#include "linear.h"
#include "counts.h"
#include <math.h>

enum { DRAWS_A_BLOCK = 64 * DRAWS_AT_ONCE };

void linear_rule_init(linear_rule *rule, const builtin *f, int64_t samples) {
  mpq_inits(rule->reach, rule->allowed, rule->width, NULL);
  builtin_bias(f, rule->reach);
  mpq_div(rule->reach, f->goal.excess, rule->reach);
  mpq_set_ui(rule->width, 2, 1);
  mpq_sub(rule->width, rule->width, rule->reach);
  mpq_mul(rule->width, rule->width, rule->reach);
  mpq_set_si(rule->allowed, samples, 1);
  mpq_mul(rule->allowed, rule->allowed, f->goal.dim);
  mpq_mul(rule->allowed, rule->allowed, f->goal.slack);
  rule->can_fail = mpq_sgn(rule->width) > 0;
  rule->near_reach = mpq_get_d(rule->reach);
  rule->near_allowed = mpq_get_d(rule->allowed);
  rule->near_width = mpq_get_d(rule->width);
}

void linear_rule_clear(linear_rule *rule) {
  mpq_clears(rule->reach, rule->allowed, rule->width, NULL);
}

__attribute__((cold)) static bool fails_exactly(const linear_rule *rule, sign_sums sums) {
  mpq_t left, right;
  mpq_inits(left, right, NULL);
  mpq_set_si(left, sums.along, 1);
  mpq_mul(left, left, rule->reach);
  mpq_sub(left, left, rule->allowed);
  const bool negative = mpq_sgn(left) < 0;
  mpq_mul(left, left, left);
  mpz_import(mpq_numref(right), 1, 1, sizeof sums.across, 0, 0, &sums.across);
  mpq_mul(right, right, rule->width);
  const bool fails = negative || mpq_cmp(left, right) < 0 || (!sums.along && !sums.across);
  mpq_clears(left, right, NULL);
  return fails;
}

/* Each of the three terms is within a relative 2^-50 of its value, and the two subtractions lose
   less than that of the sum of their sizes. So `error` encloses, and fractions decide the rest. */
inline bool linear_fails(const linear_rule *rule, sign_sums sums) {
  if (!rule->can_fail) return false;
  const double across = sums.across >> 63 ? (double)sums.across : (double)(int64_t)sums.across;
  const double rise = rule->near_reach * (double)sums.along, turn = sqrt(rule->near_width * across);
  const double gap = rise - rule->near_allowed - turn;
  const double error = 0x1p-48 * (fabs(rise) + rule->near_allowed + turn) + 0x1p-400;
  return fabs(gap) > error ? gap < 0 : fails_exactly(rule, sums);
}

typedef struct {
  linear_rule rule;
  count_table table;
  int64_t samples;
  int dim;
} drawing;

/* Of counts less the table's first, which are below 2^21. */
typedef struct {
  int64_t counts, squares;
} moments;

static void add_moments(moments *m, const int32_t *counts, int size) {
  uint64_t sum = 0, squares = 0;
#pragma omp simd reduction(+ : sum, squares)
  for (int i = 0; i < size; i++) {
    const uint32_t count = (uint32_t)counts[i];
    sum += count, squares += (uint64_t)count * count;
  }
  m->counts += (int64_t)sum, m->squares += (int64_t)squares;
}

/* A sum of signs is twice the count less n, and `across` is the same after any shift. */
static sign_sums sums_of(const drawing *d, moments m) {
  return (sign_sums){2 * m.counts + d->dim * (2 * d->table.first - d->samples),
                     4 * ((__int128)d->dim * m.squares - (__int128)m.counts * m.counts)};
}

static int run_block(const void *context, rng *r, int trials) {
  const drawing *d = context;
  int32_t counts[DRAWS_AT_ONCE];
  int failures = 0, used = DRAWS_AT_ONCE;
  for (int trial = 0; trial < trials; trial++) {
    moments m = {0, 0};
    for (int left = d->dim, part; left > 0; left -= part, used += part) {
      if (used == DRAWS_AT_ONCE) alias_draw(&d->table.draws, r, counts, DRAWS_AT_ONCE), used = 0;
      part = left < DRAWS_AT_ONCE - used ? left : DRAWS_AT_ONCE - used;
      add_moments(&m, counts + used, part);
    }
    failures += linear_fails(&d->rule, sums_of(d, m));
  }
  return failures;
}

int64_t linear_trials(const builtin *f, int64_t samples, const trial_plan *plan, uint64_t stream) {
  drawing d = {.table = count_table_of(count_law_of(samples, f->chance, 0)),
               .samples = samples,
               .dim = (int)mpz_get_si(mpq_numref(f->goal.dim))};
  linear_rule_init(&d.rule, f, samples);
  const int64_t failures =
      run_trials(plan, stream, &(trial_kind){run_block, &d, samples, DRAWS_A_BLOCK / d.dim});
  linear_rule_clear(&d.rule);
  count_table_free(&d.table);
  return failures;
}
