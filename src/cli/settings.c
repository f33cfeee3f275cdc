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

bool read_statements(char *const *texts, int count, bool *named, statement_id *sole) {
  for (int i = 0; i < count; i++) {
    if (!read_statement(texts[i], sole)) return false;
    named[*sole] = true;
  }
  if (count != 1) *sole = STATEMENT_COUNT;
  return true;
}

/* Returns the NAME=VALUE, or null. `id` comes as the sole statement, and an ID replaces it. */
static char *cut_id(char *text, statement_id *id) {
  char *equals = strchr(text, '='), *dot = strchr(text, '.');
  const bool prefixed = equals && dot && dot < equals;
  if (!equals || (!prefixed && *id == STATEMENT_COUNT)) {
    complain("--set takes %sNAME=VALUE, such as %sconstant=6, not \"%.60s\"",
             *id == STATEMENT_COUNT ? "ID." : "", *id == STATEMENT_COUNT ? "claim-4." : "", text);
    return NULL;
  }
  if (!prefixed) return text;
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
  *equals = '\0';
  const int index = find_constant(name_of, id, text);
  if (index < 0) return -1;
  if (!already_set[index]) return read_number(rule, equals + 1, value) ? index : -1;
  complain("--set: %s.%s is given twice", statements[id].id, text);
  return -1;
}

bool read_overrides(overrides *o, const words *given, statement_id sole) {
  mpq_t value;
  mpq_init(value);
  int index = 0;
  for (int i = 0; i < given->setting_count && index >= 0; i++) {
    statement_id id = sole;
    char *rest = cut_id(given->settings[i], &id);
    index = rest ? read_constant(row_constant_name, id, o->set[id], &ANY, rest, value) : -1;
    if (index >= 0) overrides_set(o, id, index, value);
  }
  mpq_clear(value);
  return index >= 0;
}

bool read_changes(changes *c, const words *given, statement_id sole) {
  mpq_t value;
  mpq_init(value);
  int index = 0;
  for (int i = 0; i < given->setting_count && index >= 0; i++) {
    statement_id id = sole;
    char *rest = cut_id(given->settings[i], &id);
    const number_rule *rule = rest && theorem_number(id) ? &POSITIVE : &ANY;
    index = rest ? read_constant(constant_name, id, c->set[id], rule, rest, value) : -1;
    if (index >= 0) changes_set(c, id, index, value);
  }
  mpq_clear(value);
  return index >= 0;
}
