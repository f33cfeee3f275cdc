/* Numbers as text: read exactly, written rounded outward. */
#pragma once
#include <stdbool.h>
#include <stdio.h> /* first, so that GMP and MPFR declare their printers */

#include "../num/source.h"
#include <mpfr.h>

enum { RATIONAL_MOST_CHARACTERS = 10000, RATIONAL_MOST_EXPONENT = 10000 };

/* Reads 7, -0.1, 1e-9 or 1/3. */
bool rational_read(mpq_ptr q, const char *text);

typedef struct {
  char lo[48], hi[48];
} decimal_bounds;

decimal_bounds enclosure_text(enclosure e);

/* With 17 digits. */
decimal_bounds wide_text(mpfr_srcptr lo, mpfr_srcptr hi);

/* Exactly: as a decimal if it is one, and else as a fraction. Free it. */
char *rational_text(mpq_srcptr q);
void rational_print(FILE *out, const char *before, mpq_srcptr q, const char *after);
