#include "csv_header.h"
#include "../engine/memory.h"
#include <csv.h>
#include <string.h>
#include <strings.h>

typedef struct {
  const char *target;
  csv_header best, current;
} search;

char *trimmed(char *text) {
  while (*text == ' ') text++;
  for (size_t end = strlen(text); end > 0 && text[end - 1] == ' ';) text[--end] = '\0';
  return text;
}

void csv_header_free(csv_header *h) {
  while (h->count > 0) free(h->names[--h->count]);
  free(h->names);
  h->names = NULL;
}

static int column_by(const csv_header *h, const char *name,
                     int (*compare)(const char *, const char *)) {
  int found = NO_COLUMN;
  for (int i = 0; i < h->count; i++)
    if (compare(h->names[i], name) == 0) found = found == NO_COLUMN ? i : SEVERAL_COLUMNS;
  return found;
}

int csv_header_column(const csv_header *h, const char *name) {
  const int exact = column_by(h, name, strcmp);
  return exact == NO_COLUMN ? column_by(h, name, strcasecmp) : exact;
}

static void add_name(void *text, size_t length, void *context) {
  csv_header *h = &((search *)context)->current;
  (void)length;
  if (h->row >= HEADER_MOST_ROW) return;
  if (!(h->count & (h->count - 1)))
    h->names = resized(h->names, 2 * (size_t)h->count + 1, sizeof(char *));
  h->names[h->count] = strdup(trimmed(text));
  if (!h->names[h->count++]) abort();
}

static int named_count(const csv_header *h) {
  int count = 0;
  for (int i = 0; i < h->count; i++) count += h->names[i][0] != '\0';
  return count;
}

static void end_row(int terminator, void *context) {
  search *s = context;
  (void)terminator;
  csv_header row = s->current;
  s->current = (csv_header){.separator = row.separator, .row = row.row + 1};
  row.names_target = csv_header_column(&row, s->target) != NO_COLUMN;
  const bool better = row.names_target != s->best.names_target
                          ? row.names_target
                          : named_count(&row) > named_count(&s->best);
  csv_header_free(better ? &s->best : &row);
  if (better) s->best = row;
}

csv_header csv_header_find(const char *start, size_t length, const char *target) {
  search s = {.target = target};
  for (const char *separator = ",;\t|"; *separator; separator++) {
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)*separator);
    s.current = (csv_header){.separator = (unsigned char)*separator};
    for (size_t at = 0; at < length && s.current.row < HEADER_MOST_ROW; at += 1024)
      csv_parse(&parser, start + at, length - at < 1024 ? length - at : 1024, add_name, end_row,
                &s);
    csv_fini(&parser, add_name, end_row, &s);
    csv_free(&parser);
    csv_header_free(&s.current);
  }
  return s.best;
}
