/* What one field of a CSV file holds. */
#pragma once
#include "../engine/dataset.h"

typedef enum {
  FIELD_NUMBER,
  FIELD_MISSING,
  FIELD_TEXT,
  FIELD_COMMA,  /* digits and a comma, where the decimal mark is a point */
  FIELD_STYLED, /* a number with more marks, such as 5% or 1 200 */
  FIELD_HUGE
} field_kind;

enum { CELL_MOST_DECADES = 100 };

/* A number goes `into`, exactly. The text has no space at either end, and may be changed. */
field_kind cell_read(dataset *data, char *text, char decimal_mark, cell *into);
