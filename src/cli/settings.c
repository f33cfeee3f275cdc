#include "settings.h"
#include "../engine/statements.h"
#include "commands.h"
#include "host.h"
#include "options.h"
#include <string.h>

typedef const char *constant_namer(statement_id id, int index);

static const number_rule ANY = {"set", "a value", "-1e30", "1e30", false, false};
static const number_rule POSITIVE = {"set", "a value, for a theorem,", "1e-30", "1e30", false,
                                     false};

static bool find_statement(const char *where, const char *text, statement_id *id) {
  *id = statement_named(text);
  if (*id != STATEMENT_COUNT) return true;
  complain("%sthere is no statement \"%.60s\". These are:", where, text);
  for (statement_id known = 0; known < STATEMENT_COUNT; known++)
    fprintf(message_stream(), "  %s\n", statements[known].id);
  return false;
}

bool read_statement(const char *text, statement_id *id) { return find_statement("", text, id); }

/* Returns the NAME=VALUE that follows the ID, or null. */
static char *cut_id(char *text, statement_id *id) {
  char *equals = strchr(text, '='), *dot = strchr(text, '.');
  if (!equals || !dot || dot > equals) {
    complain("--set takes ID.NAME=VALUE, such as claim-4.constant=6, not \"%.60s\"", text);
    return NULL;
  }
  *dot = '\0';
  return find_statement("--set: ", text, id) ? dot + 1 : NULL;
}

static int find_constant(constant_namer *name_of, statement_id id, const char *name) {
  for (int i = 0; i < PLAN_NUMBERS && name_of(id, i); i++)
    if (strcmp(name_of(id, i), name) == 0) return i;
  complain("--set: %s has no constant \"%.60s\". It has%s:", statements[id].id, name,
           name_of(id, 0) ? "" : " none");
  for (int i = 0; i < PLAN_NUMBERS && name_of(id, i); i++)
    fprintf(message_stream(), "  %s\n", name_of(id, i));
  return -1;
}

/* Returns the constant's index, or -1. */
static int read_constant(constant_namer *name_of, statement_id id, const bool *already_set,
                         const number_rule *rule, char *text, mpq_ptr value) {
  char *equals = strchr(text, '=');
  if (!equals) {
    complain("--set takes NAME=VALUE, such as constant=6, not \"%.60s\"", text);
    return -1;
  }
  *equals = '\0';
  const int index = find_constant(name_of, id, text);
  if (index < 0) return -1;
  if (!already_set[index]) return read_number(rule, equals + 1, value) ? index : -1;
  complain("--set: %s.%s is given twice", statements[id].id, text);
  return -1;
}

bool read_own_override(overrides *o, statement_id id, char *text) {
  mpq_t value;
  mpq_init(value);
  const int index = read_constant(row_constant_name, id, o->set[id], &ANY, text, value);
  if (index >= 0) overrides_set(o, id, index, value);
  mpq_clear(value);
  return index >= 0;
}

bool read_override(overrides *o, char *text) {
  statement_id id;
  char *rest = cut_id(text, &id);
  return rest && read_own_override(o, id, rest);
}

bool read_change(changes *c, char *text) {
  statement_id id;
  char *rest = cut_id(text, &id);
  if (!rest) return false;
  mpq_t value;
  mpq_init(value);
  const number_rule *rule = theorem_number(id) ? &POSITIVE : &ANY;
  const int index = read_constant(constant_name, id, c->set[id], rule, rest, value);
  if (index >= 0) changes_set(c, id, index, value);
  mpq_clear(value);
  return index >= 0;
}
