/* The rows of claims/table.def. */
#pragma once
#include "../claims/statement.h"

typedef struct {
  const char *name;
  const char *witness; /* of how tight the best proved value is; null if that is not shown */
  const char *refutes; /* a value that the witness refutes; null if it attains the best one */
} constant_row;

typedef struct {
  const char *id;
  family family;
  const char *summary;
  constant_row constants[MOST_CONSTANTS];
} statement;

extern const statement statements[STATEMENT_COUNT];

/* STATEMENT_COUNT if there is none. */
statement_id statement_named(const char *id);

int statement_constant_count(statement_id id);
