#include "../io/embedded.h"
#include "../io/errata.h"
#include "report.h"
#include "what_if_output.h"
#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 100 };

static void print_constant(FILE *out, const constant_row *row, const constant_audit *c,
                           bool verified) {
  fprintf(out, "  %-11s printed %-9.6g best %-9.6g ", row->name, c->printed.hi, c->best.hi);
  switch (c->tightness) {
  case BEST_PROVED: fputs(verified ? "proved; not shown to be tight\n" : "claimed\n", out); break;
  case ATTAINED: fprintf(out, "attained: equality on witness %s\n", row->witness); break;
  case BRACKETED: fprintf(out, "witness %s refutes %s\n", row->witness, row->refutes); break;
  case WITNESS_FAILS: fprintf(out, "UNDECIDED: witness %s fails its check\n", row->witness); break;
  }
}

static void print_dependencies(FILE *out, yajl_val record, const char *id) {
  fputs("\nIts proof depends on:\n", out);
  int column = 0;
  for (const statement *other = statements; other < statements + STATEMENT_COUNT; other++) {
    if (!record_depends(record, id, other->id)) continue;
    if (column + 2 + (int)strlen(other->id) > PAGE_WIDTH) {
      fputc('\n', out);
      column = 0;
    }
    column += fprintf(out, "  %s", other->id);
  }
  fputs(column ? "\n" : "  no other statement\n", out);
}

static void print_details(FILE *out, yajl_val record, const audit_entry *entry) {
  const statement *s = statements + entry->id;
  if (record) {
    char *acsl = record_acsl(record, &s->id, 1, ACSL_STATEMENT);
    fprintf(out, "\nIn ACSL (--definitions gives all that it names):\n%s", acsl);
    free(acsl);
    print_dependencies(out, record, s->id);
  }
  if (theorem_number(entry->id)) print_steps(out, &entry->changed);
  const char *page = embedded_file("errata");
  for (erratum e; erratum_next(&page, s->id, &e);)
    fprintf(out, "\nErratum: %.*s\n%.*s", e.title_length, e.title, e.text_length, e.text);
  for (const constant_row *row = s->constants; row < s->constants + MOST_CONSTANTS; row++)
    if (witness_text(row)) fprintf(out, "\nWitness %s:\n%s", row->witness, witness_text(row));
}

static void print_changes(FILE *out, const audit_report *report) {
  int printed = 0;
  for (const audit_entry *e = report->entries; e < report->entries + report->count; e++) {
    if (!changes_touch(report->changes, e->id)) continue;
    if (printed++) fputc('\n', out);
    print_what_if(out, &e->changed, report->changes);
  }
}

static void print_entries(FILE *out, const audit_report *report, bool in_full) {
  for (const audit_entry *e = report->entries; e < report->entries + report->count; e++) {
    const statement *s = statements + e->id;
    if (in_full && e > report->entries) fputc('\n', out);
    fprintf(out, "%-22s %-7s  %s\n", s->id, record_status(report->record, s->id), s->summary);
    for (int i = 0; i < statement_constant_count(e->id); i++)
      print_constant(out, s->constants + i, e->constants + i, report->record != NULL);
    if (in_full) print_details(out, report->record, e);
  }
}

void report_as_text(FILE *out, const audit_report *report, bool in_full) {
  if (report->any_change)
    print_changes(out, report);
  else
    print_entries(out, report, in_full);
  if (!report->record)
    fputs("\nThis build's sources differ from the record. Run `make verify`.\n", out);
}
