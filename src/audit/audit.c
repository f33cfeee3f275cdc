#include "audit.h"
#include "../engine/decide.h"
#include "../io/embedded.h"
#include "../io/problem_file.h"
#include "../io/rational.h"
#include <math.h>
#include <string.h>

static result evaluate(const batch *witness, statement_id id, const choice *chosen) {
  result found = {.slack = {-INFINITY, INFINITY}};
  if (witness) decide(witness, id, chosen, &found);
  return found;
}

static bool refutes_smaller(const batch *witness, statement_id id, int index, enclosure best) {
  const char *refutes = statements[id].constants[index].refutes;
  mpq_t smaller;
  mpq_init(smaller);
  mpq_set_d(smaller, nextafter(best.lo, -INFINITY));
  choice weakened = {.best = true};
  weakened.set[index] = smaller;
  const bool refuted = (!refutes || rational_read(smaller, refutes)) &&
                       evaluate(witness, id, &weakened).verdict == VIOLATED;
  mpq_clear(smaller);
  return refuted;
}

constant_audit audit_constant(statement_id id, int index, const char *witness) {
  const choice printed = {.best = false}, best = {.best = true};
  constant_audit audit = {.printed = backend_exact.constant(id, &printed, index),
                          .best = backend_exact.constant(id, &best, index)};
  if (!statements[id].constants[index].witness) return audit;
  json_error error;
  batch *instance = witness ? problem_read(witness, &error) : NULL;
  const result at_best = evaluate(instance, id, &best);
  const bool exact = !statements[id].constants[index].refutes;
  const bool equality = at_best.slack.lo == 0 && at_best.slack.hi == 0;
  const bool shown = at_best.verdict == HOLDS && (equality || !exact) &&
                     refutes_smaller(instance, id, index, audit.best);
  batch_free(instance);
  audit.slack = at_best.slack;
  audit.tightness = !shown ? WITNESS_FAILS : exact ? ATTAINED : BRACKETED;
  return audit;
}

const char *witness_text(const constant_row *row) {
  return row->witness ? embedded_file(row->witness) : NULL;
}

yajl_val audit_record(void) {
  return record_open(embedded_file("record"), embedded_file("digest"));
}

bool record_says(yajl_val record, statement_id id, const char *status) {
  return strcmp(record_status(record, statements[id].id), status) == 0;
}
