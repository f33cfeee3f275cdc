/* What a run found, in the forms that it can be shown in. */
#pragma once
#include "../io/plot.h"
#include <stdint.h>

typedef struct {
  FILE *caption, *remarks; /* text for above and below the table */
  char *texts[2];
  size_t lengths[2];
  table_text facts; /* a name and a value in each row */
  table_text rows, fits;
  figure drawing;
  const char *flaw; /* null, or why there is no answer */
  bool stopped;     /* early; the rows are those that were finished */
} findings;

/* It must stay where it is. */
void findings_init(findings *f);
void findings_clear(findings *f);

/* The headings are separated by spaces. */
void findings_head(findings *f, const char *headings);

void findings_add_word(findings *f, const char *name, const char *word);
void findings_add_number(findings *f, const char *name, mpq_srcptr number);
void findings_add_count(findings *f, const char *name, uint64_t count);

/* For a reader. Its reals are rounded further. */
void findings_print(FILE *out, findings *f);
void findings_write_json(FILE *stream, const findings *f);
