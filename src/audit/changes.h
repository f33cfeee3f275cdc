/* The constants that a user sets. */
#pragma once
#include "../engine/backend.h"
#include "../engine/exact.h"

/* Theorems 1 and 2 have the numbers of a plan; the other statements, those of their row. */
typedef struct {
  bool set[STATEMENT_COUNT][PLAN_NUMBERS];
  mpq_t value[STATEMENT_COUNT][PLAN_NUMBERS]; /* where set */
} changes;

/* 1 or 2; 0 for another statement. */
int theorem_number(statement_id id);

/* Null if the statement has no such constant. */
const char *constant_name(statement_id id, int index);

void changes_set(changes *c, statement_id id, int index, mpq_srcptr value);
void changes_clear(changes *c);
bool changes_touch(const changes *c, statement_id id);

/* A theorem takes over what is set of the statements that its proof applies, unless it has its own
   value. */
void changes_inherit(changes *c, statement_id theorem);
