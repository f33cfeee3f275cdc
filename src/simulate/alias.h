/* Walker's alias method, in whole numbers: a draw takes one random word and one look in a table. */
#pragma once
#include "../propose/random.h"

#define ALIAS_TOTAL (INT64_C(1) << 32)
enum { DRAWS_AT_ONCE = 2048 };

typedef struct {
  uint32_t cut; /* a word below it gives the slot's own number */
  int32_t other;
} alias_slot;

typedef struct {
  int shift; /* from a word to its slot */
  alias_slot *slots;
} alias_table;

/* Draws at most i with probability reached[i] / ALIAS_TOTAL, exactly. They never fall, and the last
   is the total. Free the slots. */
alias_table alias_table_of(const int64_t *reached, int size);

/* At most DRAWS_AT_ONCE. */
void alias_draw(const alias_table *t, rng *r, int32_t *draws, int wanted);
