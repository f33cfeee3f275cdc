#include "../engine/decide.h"
#include "../io/embedded.h"
#include "../io/errata.h"
#include "../io/json_out.h"
#include "report.h"
#include "what_if_output.h"
#include <stdlib.h>

static void write_constant(yajl_gen out, const constant_row *row, const constant_audit *c) {
  static const char *const tightnesses[] = {[BEST_PROVED] = "not-shown",
                                            [ATTAINED] = "attained",
                                            [BRACKETED] = "bracketed",
                                            [WITNESS_FAILS] = "undecided"};
  yajl_gen_map_open(out);
  json_text_member(out, "name", row->name);
  json_real_member(out, "printed", c->printed);
  json_real_member(out, "best", c->best);
  json_text_member(out, "tightness", tightnesses[c->tightness]);
  if (c->tightness == ATTAINED || c->tightness == BRACKETED) {
    json_text(out, "witness");
    yajl_gen_map_open(out);
    json_text_member(out, "name", row->witness);
    json_real_member(out, "slack", c->slack);
    if (row->refutes) json_text_member(out, "refutes", row->refutes);
    json_text_member(out, "file", witness_text(row));
    yajl_gen_map_close(out);
  }
  yajl_gen_map_close(out);
}

static void write_errata(yajl_gen out, const char *id) {
  const char *page = embedded_file("errata");
  json_text(out, "errata");
  yajl_gen_array_open(out);
  for (erratum e; erratum_next(&page, id, &e);) {
    yajl_gen_map_open(out);
    json_text(out, "title");
    yajl_gen_string(out, (const unsigned char *)e.title, (size_t)e.title_length);
    json_text(out, "text");
    yajl_gen_string(out, (const unsigned char *)e.text, (size_t)e.text_length);
    yajl_gen_map_close(out);
  }
  yajl_gen_array_close(out);
}

static void write_proof(yajl_gen out, yajl_val record, const char *id) {
  char *acsl = record_acsl(record, &id, 1, ACSL_STATEMENT);
  json_text_member(out, "acsl", acsl);
  free(acsl);
  json_text(out, "depends");
  yajl_gen_array_open(out);
  for (const statement *other = statements; other < statements + STATEMENT_COUNT; other++)
    if (record_depends(record, id, other->id)) json_text(out, other->id);
  yajl_gen_array_close(out);
}

static void write_entry(yajl_gen out, const audit_report *report, const audit_entry *e) {
  yajl_val record = report->record;
  const statement *s = statements + e->id;
  yajl_gen_map_open(out);
  json_text_member(out, "id", s->id);
  json_text_member(out, "status", record_status(record, s->id));
  json_count_member(out, "goals", record_goals(record, s->id));
  json_text_member(out, "summary", s->summary);
  if (record) write_proof(out, record, s->id);
  write_errata(out, s->id);
  if (theorem_number(e->id)) write_steps(out, &e->changed);
  if (changes_touch(report->changes, e->id)) write_what_if(out, &e->changed, report->changes);
  json_text(out, "constants");
  yajl_gen_array_open(out);
  for (int i = 0; i < statement_constant_count(e->id); i++)
    write_constant(out, s->constants + i, e->constants + i);
  yajl_gen_array_close(out);
  yajl_gen_map_close(out);
}

void report_as_json(FILE *stream, const audit_report *report, const char *definitions) {
  yajl_gen out = json_writer(stream);
  yajl_gen_map_open(out);
  json_text_member(out, "backend", fastest_backend()->name);
  json_text(out, "statements");
  yajl_gen_array_open(out);
  for (int i = 0; i < report->count; i++) write_entry(out, report, report->entries + i);
  yajl_gen_array_close(out);
  if (report->any_change) {
    json_text(out, "broken");
    yajl_gen_array_open(out);
    for (const audit_entry *e = report->entries; e < report->entries + report->count; e++)
      if (changes_touch(report->changes, e->id)) write_broken(out, &e->changed);
    yajl_gen_array_close(out);
  }
  if (definitions) json_text_member(out, "definitions", definitions);
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}
