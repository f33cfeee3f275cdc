#include "findings.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { READABLE_DIGITS = 4 };

static table_text table_headed(const char *headings) {
  table_text t = {0};
  for (const char *at = headings; *at; at += strspn(at, " ")) {
    const int length = (int)strcspn(at, " ");
    table_add_formatted(&t, "%.*s", length, at);
    at += length;
  }
  t.columns = t.count;
  return t;
}

void findings_init(findings *f) {
  *f = (findings){.facts = {.columns = 2},
                  .fits = table_headed("quantity variable theory exponent standard_error")};
  f->caption = open_memstream(f->texts, f->lengths);
  f->remarks = open_memstream(f->texts + 1, f->lengths + 1);
  if (!f->caption || !f->remarks) abort();
}

void findings_clear(findings *f) {
  (void)fclose(f->caption), (void)fclose(f->remarks);
  free(f->texts[0]), free(f->texts[1]);
  table_free(&f->facts), table_free(&f->rows), table_free(&f->fits);
  figure_free(&f->drawing);
}

void findings_head(findings *f, const char *headings) { f->rows = table_headed(headings); }

void findings_add_word(findings *f, const char *name, const char *word) {
  table_add_word(&f->facts, name);
  table_add_word(&f->facts, word);
}

void findings_add_number(findings *f, const char *name, mpq_srcptr number) {
  table_add_word(&f->facts, name);
  table_add_number(&f->facts, number);
}

void findings_add_count(findings *f, const char *name, uint64_t count) {
  table_add_word(&f->facts, name);
  table_add_formatted(&f->facts, "%" PRIu64, count);
}

static bool has_fits(const findings *f) { return f->fits.count > f->fits.columns; }

void findings_print(FILE *out, findings *f) {
  if (fflush(f->caption) != 0 || fflush(f->remarks) != 0) abort();
  fprintf(out, "%s\n", f->texts[0]);
  table_shorten_reals(&f->rows, READABLE_DIGITS);
  table_print(out, &f->rows, TABLE_ALIGNED);
  if (has_fits(f)) {
    fputs("\nSlopes on logarithmic axes, by least squares:\n\n", out);
    table_print(out, &f->fits, TABLE_ALIGNED);
  }
  if (f->lengths[1]) fprintf(out, "\n%s", f->texts[1]);
}

void findings_write_json(FILE *stream, const findings *f) {
  yajl_gen out = json_writer(stream);
  yajl_gen_map_open(out);
  for (int i = 0; i < f->facts.count; i += 2)
    json_text_member(out, f->facts.cells[i], f->facts.cells[i + 1]);
  table_write_json(out, "rows", &f->rows);
  if (has_fits(f)) table_write_json(out, "fits", &f->fits);
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}
