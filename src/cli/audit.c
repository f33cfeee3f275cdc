#include "../audit/audit.h"
#include "../engine/decide.h"
#include "../io/embedded.h"
#include "../io/json_out.h"
#include "commands.h"
#include <getopt.h>

static const char USAGE[] =
    "Usage: ermcheck audit [ID]... [--json]\n"
    "Shows whether `make verify` has proved each statement, and each constant as printed beside\n"
    "the best proved one. Witnesses of tightness are evaluated now. With IDs it prints them too.\n"
    "\n"
    "  --json      machine-readable output\n"
    "  -h, --help  this text\n"
    "\n"
    "Exit status: 0 answered, 2 bad usage, 3 a witness does not show what it should.\n"
    "Example: ermcheck audit claim-4 claim-6\n";

typedef struct {
  statement_id id;
  long long goals;
  constant_audit constants[MOST_CONSTANTS];
} entry;

static const char *status_of(const entry *e) { return e->goals > 0 ? "proved" : "unverified"; }

static const char *witness_text(const constant_row *row) {
  return row->witness ? embedded_file(row->witness) : NULL;
}

static void print_tightness(const entry *e, int index) {
  const constant_row *row = statements[e->id].constants + index;
  switch (e->constants[index].tightness) {
  case BEST_PROVED: puts(e->goals > 0 ? "best proved" : "best claimed"); break;
  case ATTAINED: printf("attained: equality on witness %s\n", row->witness); break;
  case BRACKETED: printf("witness %s refutes %s\n", row->witness, row->refutes); break;
  case WITNESS_FAILS: printf("UNDECIDED: witness %s fails its check\n", row->witness); break;
  }
}

static void print_entry(const entry *e, bool with_witnesses) {
  const statement *s = statements + e->id;
  printf("%-13s %-10s %s\n", s->id, status_of(e), s->summary);
  for (int i = 0; i < statement_constant_count(e->id); i++) {
    const constant_audit *c = e->constants + i;
    printf("  %-11s printed %-9.6g best %-9.6g ", s->constants[i].name, c->printed.hi, c->best.hi);
    print_tightness(e, i);
  }
  for (int i = 0; with_witnesses && i < MOST_CONSTANTS; i++)
    if (witness_text(s->constants + i))
      printf("\nWitness %s:\n%s\n", s->constants[i].witness, witness_text(s->constants + i));
}

static void print_text(const entry *entries, int count, bool with_witnesses) {
  bool verified = true;
  for (int i = 0; i < count; i++) {
    print_entry(entries + i, with_witnesses);
    verified = verified && entries[i].goals > 0;
  }
  if (!verified) puts("\nThis build's sources differ from the record. Run `make verify`.");
}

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

static void write_json(const entry *entries, int count) {
  yajl_gen out = json_writer(stdout);
  yajl_gen_map_open(out);
  json_text_member(out, "backend", fastest_backend()->name);
  json_text(out, "statements");
  yajl_gen_array_open(out);
  for (const entry *e = entries; e < entries + count; e++) {
    yajl_gen_map_open(out);
    json_text_member(out, "id", statements[e->id].id);
    json_text_member(out, "status", status_of(e));
    json_count_member(out, "goals", e->goals);
    json_text_member(out, "summary", statements[e->id].summary);
    json_text(out, "constants");
    yajl_gen_array_open(out);
    for (int i = 0; i < statement_constant_count(e->id); i++)
      write_constant(out, statements[e->id].constants + i, e->constants + i);
    yajl_gen_array_close(out);
    yajl_gen_map_close(out);
  }
  yajl_gen_array_close(out);
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}

static int complain_of_id(const char *id) {
  complain("there is no statement \"%s\". These are:", id);
  for (statement_id known = 0; known < STATEMENT_COUNT; known++)
    fprintf(stderr, "  %s\n", statements[known].id);
  return EXIT_USAGE;
}

static int audit(char **ids, int named, bool json) {
  bool wanted[STATEMENT_COUNT] = {false};
  for (int i = 0; i < named; i++) {
    const statement_id id = statement_named(ids[i]);
    if (id == STATEMENT_COUNT) return complain_of_id(ids[i]);
    wanted[id] = true;
  }
  entry entries[STATEMENT_COUNT];
  int count = 0, status = EXIT_ANSWERED;
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    if (named > 0 && !wanted[id]) continue;
    entry *e = entries + count++;
    *e = (entry){.id = id, .goals = audit_goals(id)};
    for (int i = 0; i < statement_constant_count(id); i++) {
      e->constants[i] = audit_constant(id, i, witness_text(statements[id].constants + i));
      if (e->constants[i].tightness == WITNESS_FAILS) status = EXIT_UNDECIDED;
    }
  }
  if (json)
    write_json(entries, count);
  else
    print_text(entries, count, named > 0);
  return status;
}

int command_audit(int argc, char **argv) {
  static const struct option options[] = {
      {"json", no_argument, NULL, 'j'}, {"help", no_argument, NULL, 'h'}, {0}};
  bool json = false;
  for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
    if (option == '?') return complain("see ermcheck audit --help");
    if (option == 'h') {
      fputs(USAGE, stdout);
      return EXIT_ANSWERED;
    }
    json = true;
  }
  return audit(argv + optind, argc - optind, json);
}
