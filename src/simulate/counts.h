/* The distribution of the least of M independent binomial counts, as a table to draw from. The
   time of a draw depends on neither M nor the number of tosses. */
#pragma once
#include "../propose/rough.h"
#include "alias.h"

typedef struct {
  int64_t tosses;
  rough p, q; /* q = 1 - p, and p > 0 */
  rough log_coins;
} count_law;

typedef struct {
  int64_t first; /* add it to a draw */
  alias_table draws;
} count_table;

count_law count_law_of(int64_t tosses, mpq_srcptr p, rough log_coins);

/* Whether its table takes at most about 200 MB. */
bool count_law_fits(count_law law);

/* Its distribution function is within 2^-32 of the law's. */
count_table count_table_of(count_law law);
void count_table_free(count_table *t);
