#include "counts.h"
#include "../engine/memory.h"
#include <math.h>

static const rough LOG_NEGLIGIBLE = -25, MOST_SPREAD = 5e5L;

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

static alias_table tabulate(count_law law, int64_t first) {
  const double share = (double)expl(-law.log_coins);
  const rough odds = law.p / law.q, mean = (rough)law.tosses * law.p;
  /* From e^100 on the first count is certain, and more could overflow. */
  rough term = expl(fminl(law.log_coins + estimate_log_exactly(with_heads(law, first)), 100));
  rough expected = 0;
  int64_t *reached = NULL;
  int size = 0, room = 0;
  for (int64_t k = first; size == 0 || reached[size - 1] < ALIAS_TOTAL; k++) {
    if (size == room) reached = resized(reached, (size_t)(room += room + 1024), sizeof *reached);
    expected += term;
    term *= odds * (rough)(law.tosses - k) / (rough)(k + 1);
    const bool spent = (rough)k >= mean && term < 0x1p-60L * expected;
    const double chance = spent ? 1 : chance_of_any((double)expected, share);
    reached[size++] = chance < 1 ? (int64_t)(chance * (double)ALIAS_TOTAL + 0.5) : ALIAS_TOTAL;
  }
  const alias_table draws = alias_table_of(reached, size);
  free(reached);
  return draws;
}

count_table count_table_of(count_law law) {
  if (law.q == 0) return (count_table){law.tosses, alias_table_of(&(int64_t){ALIAS_TOTAL}, 1)};
  const int64_t first = first_count(law);
  return (count_table){first, tabulate(law, first)};
}

void count_table_free(count_table *t) { free(t->draws.slots); }
