#include "../audit/report.h"
#include "commands.h"
#include "host.h"
#include "options.h"
#include "settings.h"
#include <stdlib.h>

static const char USAGE[] =
    "Usage: ermcheck audit [ID]... [--set ID.NAME=VALUE]... [--definitions] [--json | --latex]\n"
    "Shows whether `make verify` has proved or refuted each statement, and each constant as\n"
    "printed beside the best proved one. Witnesses are evaluated now. With IDs it also prints "
    "each\n"
    "statement in ACSL, what its proof depends on, its errata and its witnesses.\n"
    "\n"
    "  --set ID.NAME=VALUE\n"
    "                 change a constant, and say whether the proof still goes through; a "
    "theorem's\n"
    "                 inner numbers, which `audit theorem-1` lists, are chosen unless they are "
    "set\n"
    "  --definitions  print instead the ACSL of the statements, with every definition behind it\n"
    "  --json         machine-readable output\n"
    "  --latex        a table of the statuses and constants, to paste into a referee report\n"
    "  -h, --help     this text\n"
    "\n"
    "Exit status: 0 answered, 1 a step breaks, 2 bad usage, 3 a witness does not show what it\n"
    "should, or there is no record to take the definitions from.\n"
    "Example: ermcheck audit theorem-1 --set theorem-1.constant=20\n";

enum { DEFINITIONS, LATEX };
static const syntax SYNTAX = {
    {"definitions", "latex"}, 1 << DEFINITIONS | 1 << LATEX, true, {USAGE}};

typedef struct {
  bool json, latex, definitions, named, any_change;
  changes changes;
  bool wanted[STATEMENT_COUNT];
} request;

static int add_entry(audit_report *report, statement_id id) {
  audit_entry *e = report->entries + report->count++;
  int status = EXIT_ANSWERED;
  e->id = id;
  for (int i = 0; i < statement_constant_count(id); i++) {
    e->constants[i] = audit_constant(id, i, witness_text(statements[id].constants + i));
    if (e->constants[i].tightness == WITNESS_FAILS) status = EXIT_UNDECIDED;
  }
  what_if_init(&e->changed, report->changes, id);
  return e->changed.fate == GOES_THROUGH ? status : EXIT_BROKEN;
}

static int audit(const request *asked) {
  audit_report report = {
      .record = audit_record(), .changes = &asked->changes, .any_change = asked->any_change};
  if (asked->definitions && !report.record) {
    complain("this build's sources differ from the record; run `make verify`");
    return EXIT_UNDECIDED;
  }
  const char *ids[STATEMENT_COUNT];
  int status = EXIT_ANSWERED;
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    if (asked->named && !asked->wanted[id] && !changes_touch(&asked->changes, id)) continue;
    ids[report.count] = statements[id].id;
    const int own = add_entry(&report, id);
    if (own != EXIT_ANSWERED && status != EXIT_BROKEN) status = own;
  }
  char *definitions =
      asked->definitions ? record_acsl(report.record, ids, report.count, ACSL_DEFINITIONS) : NULL;
  if (asked->json)
    report_as_json(answer_stream(), &report, definitions);
  else if (asked->latex)
    report_as_latex(stdout, &report);
  else if (definitions)
    fputs(definitions, stdout);
  else
    report_as_text(stdout, &report, asked->named);
  free(definitions);
  for (int i = 0; i < report.count; i++) what_if_clear(&report.entries[i].changed);
  yajl_tree_free(report.record);
  return status;
}

static int read_and_audit(int argc, char **argv, request *asked) {
  words w;
  const int ended = read_words(argc, argv, &SYNTAX, &w);
  if (ended != WORDS_ARE_READ) return ended;
  *asked = (request){.json = w.json,
                     .latex = w.texts[LATEX],
                     .definitions = w.texts[DEFINITIONS],
                     .named = w.operand_count > 0,
                     .any_change = w.setting_count > 0};
  statement_id sole;
  if (!read_statements(w.operands, w.operand_count, asked->wanted, &sole) ||
      !read_changes(&asked->changes, &w, sole))
    return EXIT_USAGE;
  if (asked->any_change && asked->definitions)
    return complain("give --set or --definitions, not both");
  if (asked->latex && (asked->json || asked->any_change || asked->definitions))
    return complain("--latex does not go with --json, --set or --definitions");
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    if (!asked->named || asked->wanted[id] || changes_touch(&asked->changes, id))
      changes_inherit(&asked->changes, id);
  return audit(asked);
}

int command_audit(int argc, char **argv) {
  request asked = {0};
  const int status = read_and_audit(argc, argv, &asked);
  changes_clear(&asked.changes);
  return status;
}
