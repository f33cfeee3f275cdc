#include "../audit/report.h"
#include "commands.h"
#include <getopt.h>
#include <stdlib.h>

static const char USAGE[] =
    "Usage: ermcheck audit [ID]... [--definitions] [--json]\n"
    "Shows whether `make verify` has proved or refuted each statement, and each constant as\n"
    "printed beside the best proved one. Witnesses are evaluated now. With IDs it also prints "
    "each\n"
    "statement in ACSL, what its proof depends on, its errata and its witnesses.\n"
    "\n"
    "  --definitions  print instead the ACSL of the statements, with every definition behind it\n"
    "  --json         machine-readable output\n"
    "  -h, --help     this text\n"
    "\n"
    "Exit status: 0 answered, 2 bad usage, 3 a witness does not show what it should, or there is\n"
    "no record to take the definitions from.\n"
    "Example: ermcheck audit corollary-10\n";

typedef struct {
  bool json, definitions, named;
  bool wanted[STATEMENT_COUNT];
} request;

static int complain_of_id(const char *id) {
  complain("there is no statement \"%s\". These are:", id);
  for (statement_id known = 0; known < STATEMENT_COUNT; known++)
    fprintf(stderr, "  %s\n", statements[known].id);
  return EXIT_USAGE;
}

static int add_entry(audit_report *report, statement_id id) {
  audit_entry *e = report->entries + report->count++;
  int status = EXIT_ANSWERED;
  e->id = id;
  for (int i = 0; i < statement_constant_count(id); i++) {
    e->constants[i] = audit_constant(id, i, witness_text(statements[id].constants + i));
    if (e->constants[i].tightness == WITNESS_FAILS) status = EXIT_UNDECIDED;
  }
  return status;
}

static int audit(const request *asked) {
  audit_report report = {.record = audit_record()};
  if (asked->definitions && !report.record) {
    complain("this build's sources differ from the record; run `make verify`");
    return EXIT_UNDECIDED;
  }
  const char *ids[STATEMENT_COUNT];
  int status = EXIT_ANSWERED;
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    if (asked->named && !asked->wanted[id]) continue;
    ids[report.count] = statements[id].id;
    if (add_entry(&report, id) != EXIT_ANSWERED) status = EXIT_UNDECIDED;
  }
  char *definitions =
      asked->definitions ? record_acsl(report.record, ids, report.count, ACSL_DEFINITIONS) : NULL;
  if (asked->json)
    report_as_json(stdout, &report, definitions);
  else if (definitions)
    fputs(definitions, stdout);
  else
    report_as_text(stdout, &report, asked->named);
  free(definitions);
  yajl_tree_free(report.record);
  return status;
}

int command_audit(int argc, char **argv) {
  static const struct option options[] = {{"definitions", no_argument, NULL, 'd'},
                                          {"json", no_argument, NULL, 'j'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
  request asked = {0};
  for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
    if (option == '?') return complain("see ermcheck audit --help");
    if (option == 'h') {
      fputs(USAGE, stdout);
      return EXIT_ANSWERED;
    }
    *(option == 'j' ? &asked.json : &asked.definitions) = true;
  }
  for (int i = optind; i < argc; i++) {
    const statement_id id = statement_named(argv[i]);
    if (id == STATEMENT_COUNT) return complain_of_id(argv[i]);
    asked.named = asked.wanted[id] = true;
  }
  return audit(&asked);
}
