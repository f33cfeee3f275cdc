#include "table.h"
#include "../engine/memory.h"
#include "rational.h"
#include <string.h>

static const struct {
  const char *name, *between, *row_end;
} formats[TABLE_FORMATS] = {{"table", "  ", "\n"}, {"csv", ",", "\n"}, {"latex", " & ", " \\\\\n"}};

table_format table_format_named(const char *name) {
  table_format format = 0;
  while (format < TABLE_FORMATS && strcmp(formats[format].name, name) != 0) format++;
  return format;
}

static void add(table_text *t, char *cell) {
  if (!cell) abort();
  t->cells = resized(t->cells, (size_t)t->count + 1, sizeof *t->cells);
  t->cells[t->count++] = cell;
}

table_text table_with(const char *const *headings, int columns, int numeric_columns) {
  table_text t = {columns, numeric_columns, 0, NULL};
  for (int column = 0; column < columns; column++) table_add_word(&t, headings[column]);
  return t;
}

void table_add_word(table_text *t, const char *word) { add(t, strdup(word)); }

void table_add_number(table_text *t, mpq_srcptr number) {
  add(t, number ? rational_text(number) : strdup(""));
}

void table_free(table_text *t) {
  while (t->count > 0) free(t->cells[--t->count]);
  free(t->cells);
}

void table_print(FILE *out, const table_text *t, table_format format) {
  int *widths = zeroed((size_t)t->columns, sizeof *widths);
  for (int i = 0; format != TABLE_CSV && i < t->count; i++)
    if ((int)strlen(t->cells[i]) > widths[i % t->columns])
      widths[i % t->columns] = (int)strlen(t->cells[i]);
  if (format == TABLE_LATEX) fprintf(out, "\\begin{tabular}{*{%d}{r}}\n", t->columns);
  for (int i = 0; i < t->count; i++) {
    const bool last = (i + 1) % t->columns == 0;
    fprintf(out, "%*s%s", widths[i % t->columns], t->cells[i],
            last ? formats[format].row_end : formats[format].between);
    if (format == TABLE_LATEX && i + 1 == t->columns) fputs("\\hline\n", out);
  }
  if (format == TABLE_LATEX) fputs("\\end{tabular}\n", out);
  free(widths);
}
