#include "table.h"
#include "../engine/memory.h"
#include <stdarg.h>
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

void table_add_formatted(table_text *t, const char *format, ...) {
  char cell[64];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(cell, sizeof cell, format, arguments);
  va_end(arguments);
  table_add_word(t, cell);
}

void table_add_real(table_text *t, decimal_bounds real) {
  table_add_word(t, real.lo);
  table_add_word(t, real.hi);
}

static const char LOWER_END[] = "_lo";

/* The length of the real's name, if this cell starts one; or 0. */
static size_t starts_real(const table_text *t, int cell) {
  const char *heading = t->cells[cell % t->columns], *end = strrchr(heading, '_');
  return end && strcmp(end, LOWER_END) == 0 && *t->cells[cell] ? (size_t)(end - heading) : 0;
}

static void shorten(char *cell, int digits, mpfr_rnd_t direction) {
  MPFR_DECL_INIT(end, 64);
  char text[64];
  mpfr_set_str(end, cell, 10, direction);
  mpfr_snprintf(text, sizeof text, "%.*R*g", digits, direction, end);
  if (strlen(text) < strlen(cell)) memcpy(cell, text, strlen(text) + 1);
}

void table_shorten_reals(table_text *t, int digits) {
  for (int i = t->columns; i < t->count; i++)
    if (starts_real(t, i)) {
      shorten(t->cells[i], digits, MPFR_RNDD);
      shorten(t->cells[i + 1], digits, MPFR_RNDU);
    }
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

static void write_row(yajl_gen out, const table_text *t, int first) {
  yajl_gen_map_open(out);
  for (int i = first; i < first + t->columns; i++) {
    const char *heading = t->cells[i - first];
    if (starts_real(t, i)) {
      char name[64];
      decimal_bounds real;
      (void)snprintf(name, sizeof name, "%.*s", (int)starts_real(t, i), heading);
      (void)snprintf(real.lo, sizeof real.lo, "%s", t->cells[i]);
      (void)snprintf(real.hi, sizeof real.hi, "%s", t->cells[++i]);
      json_bounds_member(out, name, real);
    } else if (*t->cells[i]) {
      json_text_member(out, heading, t->cells[i]);
    }
  }
  yajl_gen_map_close(out);
}

void table_write_json(yajl_gen out, const char *key, const table_text *t) {
  json_text(out, key);
  yajl_gen_array_open(out);
  for (int first = t->columns; first < t->count; first += t->columns) write_row(out, t, first);
  yajl_gen_array_close(out);
}
