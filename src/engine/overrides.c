#include "overrides.h"
#include "statements.h"

const char *row_constant_name(statement_id id, int index) {
  return index < MOST_CONSTANTS ? statements[id].constants[index].name : NULL;
}

void overrides_set(overrides *o, statement_id id, int index, mpq_srcptr value) {
  if (!o->set[id][index]) mpq_init(o->value[id][index]);
  o->set[id][index] = true;
  mpq_set(o->value[id][index], value);
}

void overrides_clear(overrides *o) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    for (int i = 0; i < MOST_CONSTANTS; i++) {
      if (o->set[id][i]) mpq_clear(o->value[id][i]);
      o->set[id][i] = false;
    }
}

void overrides_fill(overrides *o, const overrides *fallback) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    for (int i = 0; i < MOST_CONSTANTS; i++)
      if (fallback->set[id][i] && !o->set[id][i]) overrides_set(o, id, i, fallback->value[id][i]);
}

choice overrides_choice(const overrides *o, statement_id id) {
  choice chosen = {.best = false};
  for (int i = 0; i < MOST_CONSTANTS; i++)
    if (o->set[id][i]) chosen.set[i] = o->value[id][i];
  return chosen;
}

bool overrides_touch(const overrides *o, statement_id id) {
  bool touched = false;
  for (int i = 0; i < MOST_CONSTANTS; i++) touched = touched || o->set[id][i];
  return touched;
}
