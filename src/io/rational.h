/* Numbers as text: read exactly, written rounded outward. */
#pragma once
#include "../num/source.h"
#include <stdbool.h>

enum { RATIONAL_MOST_EXPONENT = 10000 };

/* Reads 7, -0.1, 1e-9 or 1/3. */
bool rational_read(mpq_ptr q, const char *text);

typedef struct {
  char lo[32], hi[32];
} decimal_bounds;

decimal_bounds enclosure_text(enclosure e);
