#include "counts.h"
#include "../engine/memory.h"
#include <math.h>
#include <string.h>

enum { GUIDE_BITS = 16, FINE_BITS = 32, GUIDES = 1 << GUIDE_BITS };
static const uint64_t WHOLE = UINT64_C(1) << (GUIDE_BITS + FINE_BITS);
static const rough LOG_NEGLIGIBLE = -36, MOST_SPREAD = 5e5L;

count_law count_law_of(int64_t tosses, mpq_srcptr p, rough log_coins) {
  mpq_t q;
  mpq_init(q);
  mpq_set_ui(q, 1, 1);
  mpq_sub(q, q, p);
  const count_law law = {tosses, rough_of(p), rough_of(q), log_coins};
  mpq_clear(q);
  return law;
}

bool count_law_fits(count_law law) {
  return (rough)law.tosses * law.p * law.q / (1 + law.log_coins) <= MOST_SPREAD * MOST_SPREAD;
}

static rough_tosses with_heads(count_law law, int64_t heads) {
  const rough n = (rough)law.tosses, k = (rough)heads;
  return (rough_tosses){n, k, law.p, n - k, law.q, k * law.q - (n - k) * law.p};
}

/* By Chernoff's bound and a union bound, a smaller count is too rare for the table to show. */
static int64_t first_count(count_law law) {
  int64_t low = 0, high = (int64_t)((rough)law.tosses * law.p);
  while (low < high) {
    const int64_t middle = low + (high - low) / 2;
    const rough_tosses t = with_heads(law, middle);
    const rough surprise =
        estimate_deviance(t.k, t.n * t.p, t.gap) + estimate_deviance(t.rest, t.n * t.q, -t.gap);
    if (law.log_coins - surprise < LOG_NEGLIGIBLE)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* 1 - (1 - b)^M, from M b and 1 / M. */
static double chance_of_any(double expected, double share) {
  if (share == 1) return expected;
  const double each = expected * share;
  if (each >= 1) return 1;
  return -expm1(each < 0x1p-53 ? -expected : log1p(-each) / share);
}

static int tabulate(count_law law, count_table *t) {
  const double share = (double)expl(-law.log_coins);
  const rough odds = law.p / law.q, mean = (rough)law.tosses * law.p;
  /* From e^100 on the first count is certain, and more could overflow. */
  rough term = expl(fminl(law.log_coins + estimate_log_exactly(with_heads(law, t->first)), 100));
  rough expected = 0;
  int size = 0, room = 0;
  for (int64_t k = t->first;; k++) {
    if (size == room) t->below = resized(t->below, (size_t)(room += room + 1024), sizeof *t->below);
    expected += term;
    const uint64_t below =
        (uint64_t)(int64_t)(chance_of_any((double)expected, share) * (double)WHOLE + 0.5);
    term *= odds * (rough)(law.tosses - k) / (rough)(k + 1);
    const bool last = below >= WHOLE || ((rough)k >= mean && term < 0x1p-70L * expected);
    t->below[size++] = last ? WHOLE : below;
    if (last) return size;
  }
}

count_table count_table_of(count_law law) {
  count_table t = {law.tosses, NULL, resized(NULL, GUIDES + 1, sizeof *t.guide)};
  int size = 1;
  if (law.q > 0) {
    t.first = first_count(law);
    size = tabulate(law, &t);
  } else {
    t.below = resized(NULL, 1, sizeof *t.below);
    *t.below = WHOLE;
  }
  int filled = 0;
  for (int i = 0; i < size; i++) {
    const int reached = (int)((t.below[i] + UINT32_MAX) >> FINE_BITS);
    while (filled < reached) t.guide[filled++] = i;
  }
  t.guide[GUIDES] = size - 1;
  return t;
}

void count_table_free(count_table *t) {
  free(t->below);
  free(t->guide);
}

static int32_t refined(const count_table *t, uint16_t leading, uint32_t fine) {
  const uint64_t uniform = (uint64_t)leading << FINE_BITS | fine;
  int32_t low = t->guide[leading];
  for (int32_t left = t->guide[leading + 1] - low; left > 0; left /= 2)
    low += t->below[low + (left - 1) / 2] <= uniform ? (left + 1) / 2 : 0;
  return low;
}

/* Sixteen random bits settle most draws. The others are put aside, without a branch. */
void draw_counts(const count_table *t, rng *r, int32_t *counts, int wanted) {
  uint32_t words[COUNTS_AT_ONCE];
  uint16_t leading[COUNTS_AT_ONCE], unsettled[COUNTS_AT_ONCE];
  for (int i = 0; i < (wanted + 1) / 2; i++) words[i] = random_word(r);
  memcpy(leading, words, (size_t)wanted * sizeof *leading);
  int open = 0;
  for (int i = 0; i < wanted; i++) {
    const int32_t *guide = t->guide + leading[i];
    counts[i] = guide[0];
    unsettled[open] = (uint16_t)i;
    open += guide[0] != guide[1];
  }
  for (int i = 0; i < open; i++) words[i] = random_word(r);
  for (int i = 0; i < open; i++) counts[unsettled[i]] = refined(t, leading[unsettled[i]], words[i]);
}
