/* Numbers on the command line. Each reader complains of what it refuses, and returns false. */
#pragma once
#include "words.h"
#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

enum { SWEEP_MOST_POINTS = 1000 };

typedef struct {
  const char *option, *accepts;
  const char *least, *most;
  bool whole, below_most;
} number_rule;

bool read_number(const number_rule *rule, const char *text, mpq_ptr into);

/* For a rule of whole numbers below 2^64. A null text leaves `into` as it is. */
bool read_count(const number_rule *rule, const char *text, uint64_t *into);

/* A null text gives the seed 1, and a thread for each core. */
bool read_seed(const char *text, uint64_t *seed);
bool read_threads(const char *text, int *threads);

typedef struct {
  int count;
  mpq_t at[SWEEP_MOST_POINTS];
} values;

/* One number, a list A,B,C, or `points` numbers A..B in equal ratios. Clear it, whatever happens. */
bool read_values(const number_rule *rule, const char *text, int points, values *into);
void values_clear(values *v);
