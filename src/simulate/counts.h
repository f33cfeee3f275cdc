/* Draws the least of M independent binomial counts, by inverting a table of its distribution. The
   time of a draw depends on neither M nor the number of tosses. */
#pragma once
#include "../propose/random.h"
#include "../propose/rough.h"

typedef struct {
  int64_t tosses;
  rough p, q; /* q = 1 - p, and p > 0 */
  rough log_coins;
} count_law;

typedef struct {
  int64_t first;   /* the least count that is drawn */
  uint64_t *below; /* 2^48 times the probability of first + i or less */
  int32_t *guide;  /* where to start in it, by the leading bits of a random number */
} count_table;

count_law count_law_of(int64_t tosses, mpq_srcptr p, rough log_coins);

/* Whether its table takes at most about 100 MB. */
bool count_law_fits(count_law law);

count_table count_table_of(count_law law);
void count_table_free(count_table *t);

enum { COUNTS_AT_ONCE = 2048 };

/* Draws at most COUNTS_AT_ONCE counts, less `first`. */
void draw_counts(const count_table *t, rng *r, int32_t *counts, int wanted);
