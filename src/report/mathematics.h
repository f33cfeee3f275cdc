/* The statements in words and formulas: site/mathematics.md, as docs/report.md describes it. */
#pragma once
#include "../engine/statements.h"
#include "site.h"

typedef struct {
  const char *group, *title, *html;
} wording;

typedef struct {
  wording of[STATEMENT_COUNT], notation;
  statement_id order[STATEMENT_COUNT]; /* of the entries */
  char *text;                          /* all of them point into it. Free it. */
} mathematics;

/* Each \constant{NAME} becomes the printed value of that constant. It is a failure if an entry names
   one that its statement lacks, or leaves one out. Free it. */
char *mathematics_with_constants(site *s, const char *source);

/* Typesets the source. It is a failure unless each statement has one entry. */
mathematics mathematics_typeset(site *s, const char *source);
