/* Constants that replace the printed ones, named as in claims/table.def. */
#pragma once
#include "backend.h"

/* Zeroed, it sets nothing. */
typedef struct {
  bool set[STATEMENT_COUNT][MOST_CONSTANTS];
  mpq_t value[STATEMENT_COUNT][MOST_CONSTANTS]; /* where set */
} overrides;

/* Null if the statement has no such constant. */
const char *row_constant_name(statement_id id, int index);

void overrides_set(overrides *o, statement_id id, int index, mpq_srcptr value);
void overrides_clear(overrides *o);

/* Adds what `fallback` sets and `o` does not. */
void overrides_fill(overrides *o, const overrides *fallback);

/* The printed constants but for those that are set. It points into `o`. */
choice overrides_choice(const overrides *o, statement_id id);

bool overrides_touch(const overrides *o, statement_id id);
