#include "options.h"
#include "../io/rational.h"
#include "../propose/rough.h"
#include "commands.h"
#include <math.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>

enum { SWEEP_DIGITS = 4 };

static int compared_with(mpq_srcptr q, const char *limit) {
  mpq_t other;
  mpq_init(other);
  rational_read(other, limit);
  const int order = mpq_cmp(q, other);
  mpq_clear(other);
  return order;
}

bool read_number(const number_rule *rule, const char *text, mpq_ptr into) {
  if (rational_read(into, text) && (!rule->whole || is_whole(into)) &&
      compared_with(into, rule->least) >= 0 && compared_with(into, rule->most) < !rule->below_most)
    return true;
  complain("--%s takes %s from %s %s %s, not \"%.60s\"", rule->option, rule->accepts, rule->least,
           rule->below_most ? "to below" : "to", rule->most, text);
  return false;
}

bool read_count(const number_rule *rule, const char *text, uint64_t *into) {
  if (!text) return true;
  mpq_t count;
  mpq_init(count);
  const bool read = read_number(rule, text, count);
  if (read) *into = mpz_get_ui(mpq_numref(count));
  mpq_clear(count);
  return read;
}

bool read_seed(const char *text, uint64_t *seed) {
  static const number_rule rule = {"seed", "a whole number", "0", "18446744073709551615", true,
                                   false};
  *seed = 1;
  return read_count(&rule, text, seed);
}

bool read_threads(const char *text, int *threads) {
  static const number_rule rule = {"threads", "a whole number", "1", "1024", true, false};
  uint64_t count = (uint64_t)omp_get_max_threads();
  const bool read = read_count(&rule, text, &count);
  *threads = (int)count;
  return read;
}

static bool append(const number_rule *rule, const char *text, size_t length, values *into) {
  if (into->count == SWEEP_MOST_POINTS)
    return !complain("--%s takes at most %d values", rule->option, SWEEP_MOST_POINTS);
  char *part = strndup(text, length);
  if (!part) abort();
  mpq_init(into->at[into->count]);
  const bool read = read_number(rule, part, into->at[into->count++]);
  free(part);
  return read;
}

/* The two ends are in place. What is between them is rounded, and kept if it is still between. */
static void fill_range(bool whole, int points, values *v) {
  const rough first = rough_of(v->at[0]), ratio = rough_ratio(v->at[1], v->at[0]);
  const int direction = ratio > 1 ? 1 : -1;
  mpq_t next;
  mpq_init(next);
  for (int i = 1; i < points - 1; i++) {
    set_rounded(next, first * powl(ratio, (rough)i / (points - 1)), SWEEP_DIGITS, MPFR_RNDN);
    if (whole && !is_whole(next)) set_whole(next, rough_of(next), MPFR_RNDN);
    mpq_ptr last = v->at[v->count - 1];
    if (direction * mpq_cmp(next, v->at[v->count - 2]) <= 0 || direction * mpq_cmp(last, next) <= 0)
      continue;
    mpq_init(v->at[v->count]);
    mpq_swap(v->at[v->count++], last);
    mpq_set(last, next);
  }
  mpq_clear(next);
}

bool read_values(const number_rule *rule, const char *text, int points, values *into) {
  into->count = 0;
  const char *dots = strstr(text, "..");
  if (dots) {
    if (!append(rule, text, (size_t)(dots - text), into) ||
        !append(rule, dots + 2, strlen(dots + 2), into))
      return false;
    if (mpq_sgn(into->at[0]) * mpq_sgn(into->at[1]) <= 0)
      return !complain("--%s: a range goes in equal ratios, so its ends are above 0", rule->option);
    fill_range(rule->whole, points, into);
    return true;
  }
  for (size_t length;; text += length + 1) {
    length = strcspn(text, ",");
    if (!append(rule, text, length, into)) return false;
    if (!text[length]) return true;
  }
}

void values_clear(values *v) {
  while (v->count > 0) mpq_clear(v->at[--v->count]);
}
