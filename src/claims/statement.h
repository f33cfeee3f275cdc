/* The statements of table.def, by number. */
#pragma once

enum { MOST_CONSTANTS = 4 };

typedef enum { FAMILY_ERM, FAMILY_VARIABLE, FAMILY_LOOKUP, FAMILY_COVER, FAMILY_SIZES } family;

typedef enum {
#define STATEMENT(NAME, name, ...) NAME,
#include "table.def"
#undef STATEMENT
  STATEMENT_COUNT
} statement_id;
