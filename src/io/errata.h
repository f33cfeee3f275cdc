/* The errata stand once, in docs/errata.md. An erratum is a section whose first paragraph starts
   with "Concerns" and names statements in backquotes. */
#pragma once
#include <stdbool.h>

typedef struct {
  const char *title, *text; /* not terminated */
  int title_length, text_length;
} erratum;

/* Finds the next erratum on a statement from `*page` on, and moves `*page` past it. */
bool erratum_next(const char **page, const char *id, erratum *found);
