#include "csv_file.h"
#include "../engine/memory.h"
#include "cell_text.h"
#include "csv_header.h"
#include <csv.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

enum { UNUSED = -1 };

static const cell ABSENT = {UINT64_MAX, CELL_SPILLED, false};

typedef struct {
  long line; /* 0: there is none */
  field_kind kind;
  char text[48];
} sighting;

/* A column that is kept while the file is read. The first is the target. */
typedef struct {
  int column;
  bool asked, numeric;
  sighting missing, unreadable; /* the first of each */
} slot;

typedef struct {
  const csv_request *asked;
  dataset *data;
  csv_summary *summary;
  struct csv_parser parser;
  csv_header header;
  int *slot_of; /* for each column */
  slot *slots;
  int slot_count;
  size_t stride, room; /* cells a row while reading, and rows that there is memory for */
  long line;
  bool after_return;
  int rows_seen, field, blanks; /* the blank fields that start this row are not yet read */
  bool has_label[3];
  long total_line; /* of the latest row, if that calls itself a total */
} reader;

static bool failed(const reader *r) { return r->summary->error[0]; }

__attribute__((format(printf, 2, 3))) static void fail(const reader *r, const char *format, ...) {
  if (failed(r)) return;
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(r->summary->error, sizeof r->summary->error, format, arguments);
  va_end(arguments);
}

static void fail_at(const reader *r, const slot *s, const sighting *seen, const char *cause) {
  fail(r, "line %ld, column %d (%.60s): \"%s\" %s%s", seen->line, s->column + 1,
       r->header.names[s->column], seen->text, cause,
       s->asked ? "" : ", or leave the column out with --features");
}

static const char NO_LABEL[] = "is not a label; this loss takes -1 and 1, or 0 and 1";

static void fail_unreadable(const reader *r, const slot *s) {
  static const char *const CAUSES[] = {
      [FIELD_TEXT] = "is not a number; correct it",
      [FIELD_COMMA] = "has a comma; give --decimal-comma if that is its decimal mark, and "
                      "otherwise save the numbers with no thousands separator",
      [FIELD_STYLED] = "is not a plain number; save it with no unit or thousands separator, and "
                       "with a decimal point unless you give --decimal-comma",
      [FIELD_HUGE] = "is above 1e100 in size; rescale it"};
  const bool label = s == r->slots && r->asked->labelled && s->unreadable.kind == FIELD_TEXT;
  fail_at(r, s, &s->unreadable, label ? NO_LABEL : CAUSES[s->unreadable.kind]);
}

static void fail_missing(const reader *r, const slot *s) {
  fail_at(r, s, &s->missing, "is a missing value; give --drop-missing to leave such rows out");
}

static void fail_no_column(const reader *r, const char *name) {
  char list[260] = "";
  for (int i = 0; i < r->header.count; i++)
    (void)snprintf(list + strlen(list), sizeof list - strlen(list), "%s%.60s", i ? ", " : "",
                   r->header.names[i]);
  fail(r, "no header in the first %d rows has a column \"%.60s\"; the columns seem to be: %s",
       HEADER_MOST_ROW, name, list);
}

static void add_slot(reader *r, int column, bool asked) {
  r->slot_of[column] = r->slot_count;
  r->slots[r->slot_count++] = (slot){.column = column, .asked = asked};
}

static void add_named_slot(reader *r, const char *name) {
  const int column = csv_header_column(&r->header, name);
  if (column == NO_COLUMN)
    fail_no_column(r, name);
  else if (column == SEVERAL_COLUMNS)
    fail(r, "several columns are named \"%.60s\"", name);
  else if (r->slot_of[column] != UNUSED)
    fail(r, "--features: \"%.60s\" is %s", name, r->slot_of[column] ? "given twice" : "the target");
  else
    add_slot(r, column, true);
}

static void choose_slots(reader *r) {
  const int count = r->header.count;
  r->slot_of = zeroed((size_t)count, sizeof *r->slot_of);
  r->slots = zeroed((size_t)count, sizeof *r->slots);
  for (int column = 0; column < count; column++) r->slot_of[column] = UNUSED;
  add_named_slot(r, r->asked->target);
  char *list = strdup(r->asked->features ? r->asked->features : ""), *rest = list;
  if (!list) abort();
  while (*list && rest && !failed(r)) add_named_slot(r, trimmed(strsep(&rest, ",")));
  free(list);
  for (int column = 0; !r->asked->features && column < count; column++)
    if (r->slot_of[column] == UNUSED && r->header.names[column][0]) add_slot(r, column, false);
  if (r->slot_count - 1 + r->asked->intercept > CSV_MOST_FEATURES)
    fail(r, "the limit is %d features; choose some with --features", CSV_MOST_FEATURES);
  r->stride = (size_t)r->slot_count + 1;
}

static void notice(const reader *r, sighting *first, field_kind kind, const char *text) {
  if (first->line) return;
  *first = (sighting){r->line, kind, ""};
  (void)snprintf(first->text, sizeof first->text, "%s", text);
  printable(first->text);
}

static void check_label(reader *r, cell label, const char *text) {
  mpq_t value;
  mpq_init(value);
  cell_exact(r->data, label, value);
  const bool unit = mpq_cmp_si(value, mpq_sgn(value), 1) == 0;
  if (unit) r->has_label[1 + mpq_sgn(value)] = true;
  mpq_clear(value);
  if (unit && !(r->has_label[0] && r->has_label[1])) return;
  sighting seen = {0};
  notice(r, &seen, FIELD_NUMBER, text);
  fail_at(r, r->slots, &seen, NO_LABEL);
}

static cell *open_row(reader *r) {
  dataset *data = r->data;
  if ((size_t)data->rows == r->room) {
    r->room = 2 * r->room + 64;
    data->cells = resized(data->cells, r->room, r->stride * sizeof(cell));
  }
  return data->cells + (size_t)data->rows * r->stride;
}

static bool says_total(const char *text) {
  return *text > '9' && (strcasecmp(text, "total") == 0 || strcasecmp(text, "totals") == 0 ||
                         strcasecmp(text, "grand total") == 0 || strcasecmp(text, "sum") == 0);
}

static void read_field(reader *r, int column, char *text) {
  if (column == 0) r->total_line = says_total(text) ? r->line : 0;
  if (column >= r->header.count && *text)
    fail(r, "line %ld, column %d: the header has only %d columns%s", r->line, column + 1,
         r->header.count, r->header.separator == ',' ? "; a field with a comma needs quotes" : "");
  if (column >= r->header.count || r->slot_of[column] == UNUSED) return;
  slot *s = r->slots + r->slot_of[column];
  cell *into = open_row(r) + r->slot_of[column];
  const field_kind kind = cell_read(r->data, text, r->asked->decimal_comma ? ',' : '.', into);
  s->numeric = s->numeric || (kind != FIELD_MISSING && kind != FIELD_TEXT);
  if (kind == FIELD_NUMBER && s == r->slots && r->asked->labelled) check_label(r, *into, text);
  if (kind != FIELD_NUMBER) {
    *into = ABSENT;
    notice(r, kind == FIELD_MISSING ? &s->missing : &s->unreadable, kind, text);
  }
  if (!s->asked && !s->numeric) return;
  if (s->unreadable.line) fail_unreadable(r, s);
  if (s->missing.line && !r->asked->drop_missing) fail_missing(r, s);
}

static void on_field(void *bytes, size_t length, void *context) {
  reader *r = context;
  const int column = r->field++;
  if (failed(r)) return;
  int breaks = 0, nulls = 0;
  for (const char *at = bytes; at < (char *)bytes + length; at++)
    breaks += *at == '\n', nulls += !*at;
  if (nulls)
    fail(r, "line %ld, column %d: a null character; save the file as UTF-8", r->line, column + 1);
  char *text = trimmed(bytes), nothing[] = "";
  if (r->rows_seen > r->header.row && r->blanks == column && !*text) {
    r->blanks++;
  } else if (r->rows_seen > r->header.row) {
    for (int blank = 0; r->blanks == column && blank < column; blank++)
      read_field(r, blank, nothing);
    read_field(r, column, text);
  }
  r->line += breaks;
}

static void close_row(reader *r) {
  int needed = r->header.count;
  while (needed > 0 && !r->header.names[needed - 1][0]) needed--;
  if (r->field < needed)
    fail(r, "line %ld, column %d: the row ends, but the header has %d columns", r->line,
         r->field + 1, needed);
  if ((size_t)++r->data->rows * r->stride > CSV_MOST_CELLS)
    fail(r, "line %ld: the limit is %d cells", r->line, CSV_MOST_CELLS);
}

/* Every CR and LF ends a row, so the pair ends an empty one too. */
static void on_row(int terminator, void *context) {
  reader *r = context;
  if (r->rows_seen > r->header.row && r->blanks < r->field && !failed(r)) close_row(r);
  r->rows_seen += r->field > 0 && r->rows_seen <= r->header.row;
  /* Below the header, a stray quote could swallow rows. */
  if (r->rows_seen > r->header.row)
    csv_set_opts(&r->parser, CSV_APPEND_NULL | CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
  r->line += !(terminator == '\n' && r->after_return && r->field == 0);
  r->after_return = terminator == '\r';
  r->field = r->blanks = 0;
}

static void read_rows(reader *r, FILE *in, char *chunk, const char *start, size_t length) {
  csv_init(&r->parser, CSV_APPEND_NULL | CSV_REPALL_NL);
  csv_set_delim(&r->parser, r->header.separator);
  csv_set_blk_size(&r->parser, 1 << 14);
  bool formed = true;
  for (; length > 0 && formed && !failed(r); length = fread(chunk, 1, HEADER_MOST_BYTES, in)) {
    formed = csv_parse(&r->parser, start, length, on_field, on_row, r) == length &&
             csv_get_buffer_size(&r->parser) <= CSV_MOST_FIELD;
    start = chunk;
  }
  if (ferror(in)) fail(r, "%s", strerror(errno));
  if (!formed || csv_fini(&r->parser, on_field, on_row, r) != 0)
    fail(r, "line %ld, column %d: a quote is stray or not closed, or the field passes %d bytes",
         r->line, r->field + 1, CSV_MOST_FIELD);
  if (r->total_line)
    fail(r, "line %ld, column 1: the last row is a total, not data; delete it, or rename it",
         r->total_line);
  csv_free(&r->parser);
}

static char *copy_of(const char *text) {
  char *copy = strdup(text);
  if (!copy) abort();
  return copy;
}

static bool is_kept(const slot *s) { return s->asked || s->numeric; }

static void name_columns(const reader *r) {
  csv_summary *summary = r->summary;
  summary->target = copy_of(r->header.names[r->slots->column]);
  char **name = summary->names = zeroed((size_t)r->header.count + 1, sizeof *name);
  for (const slot *s = r->slots + 1; s < r->slots + r->slot_count; s++)
    if (is_kept(s)) name[summary->coordinates++] = copy_of(r->header.names[s->column]);
  if (r->asked->intercept) name[summary->coordinates++] = copy_of("(intercept)");
  for (const slot *s = r->slots + 1; s < r->slots + r->slot_count; s++)
    if (!is_kept(s))
      name[summary->coordinates + summary->left_out++] = copy_of(r->header.names[s->column]);
}

/* A row moves down within the same memory, since it is never longer than it was. */
static bool pack_row(const reader *r, const cell *from, cell *to) {
  int kept = 0;
  for (int i = 0; i < r->slot_count; i++) {
    if (!is_kept(r->slots + i)) continue;
    if (from[i].exponent == CELL_SPILLED && from[i].digits == ABSENT.digits) return false;
    to[kept++] = from[i];
  }
  if (r->asked->intercept) to[kept++] = (cell){1, 0, false};
  if (!r->asked->labelled) return true;
  const bool negative = cell_estimate(r->data, to[0]) <= 0;
  to[0] = (cell){(uint64_t)r->asked->margin, 0, false};
  for (int i = 1; i < kept; i++) to[i].negative = to[i].negative != negative;
  return true;
}

static void pack_rows(const reader *r) {
  dataset *data = r->data;
  const size_t read = (size_t)data->rows, width = (size_t)r->summary->coordinates + 1;
  data->dim = r->summary->coordinates;
  data->rows = 0;
  for (size_t z = 0; z < read; z++)
    data->rows +=
        pack_row(r, data->cells + z * r->stride, data->cells + (size_t)data->rows * width);
  r->summary->dropped = (long)read - data->rows;
  if (data->rows == 0)
    fail(r, read ? "every row has a missing value" : "there is no row below the header");
  if (data->dim == 0) fail(r, "there is no feature and no intercept");
}

bool csv_read(FILE *in, const csv_request *asked, dataset *data, csv_summary *summary) {
  *summary = (csv_summary){0};
  reader r = {asked, data, summary, .line = 1};
  char *chunk = zeroed(HEADER_MOST_BYTES, 1);
  const size_t length = fread(chunk, 1, HEADER_MOST_BYTES, in);
  const size_t mark = strncmp(chunk, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  if (length == mark) fail(&r, "%s", ferror(in) ? strerror(errno) : "the file is empty");
  if (memchr(chunk, 0, length < 64 ? length : 64))
    fail(&r, "line 1: this is UTF-16 or a workbook; save it as CSV in UTF-8");
  r.header = csv_header_find(chunk + mark, length - mark, asked->target);
  choose_slots(&r);
  if (!failed(&r)) read_rows(&r, in, chunk, chunk + mark, length - mark);
  if (!failed(&r)) name_columns(&r), pack_rows(&r);
  csv_header_free(&r.header);
  free(r.slot_of);
  free(r.slots);
  free(chunk);
  return !failed(&r);
}

void csv_summary_clear(csv_summary *summary) {
  for (int i = 0; i < summary->coordinates + summary->left_out; i++) free(summary->names[i]);
  free(summary->names);
  free(summary->target);
}
