/* A table of numbers and of our own words, so that no cell needs quoting. */
#pragma once
#include "json_out.h"

typedef struct {
  int columns, numeric_columns; /* those come first */
  int count;
  char **cells; /* row by row, from the headings on */
} table_text;

typedef enum { TABLE_ALIGNED, TABLE_CSV, TABLE_LATEX, TABLE_FORMATS } table_format;

/* TABLE_FORMATS if there is none. */
table_format table_format_named(const char *name);

table_text table_with(const char *const *headings, int columns, int numeric_columns);
void table_add_word(table_text *t, const char *word);
/* Null leaves the cell empty. */
void table_add_number(table_text *t, mpq_srcptr number);
__attribute__((format(printf, 2, 3))) void table_add_formatted(table_text *t, const char *format,
                                                               ...);
/* A real fills two columns, headed NAME_lo and NAME_hi. */
void table_add_real(table_text *t, decimal_bounds real);
/* Rounds each real outward, to so many significant digits. */
void table_shorten_reals(table_text *t, int digits);
void table_free(table_text *t);

void table_print(FILE *out, const table_text *t, table_format format);

/* A list with an object for each row, which leaves out the empty cells. */
void table_write_json(yajl_gen out, const char *key, const table_text *t);
