/* A constant and its witness, in the few characters of a table's cell. */
#pragma once
#include "audit.h"

typedef struct {
  char text[48];
} short_text;

typedef enum { AS_PLAIN, AS_TEX } notation;

/* A short decimal or a small fraction, if the enclosure is no wider than rounding makes that one;
   or else its first digits and an ellipsis. */
short_text constant_text(enclosure value, notation written);

/* Such as "attains it" or "refutes 26". It needs no escape in HTML or in TeX. */
short_text witness_effect(const constant_row *row, const constant_audit *c);
