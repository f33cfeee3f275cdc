/* Statements and their constants on the command line. Each reader complains of what it refuses,
   and returns false. Those of --set cut their text apart. */
#pragma once
#include "../audit/changes.h"
#include "../engine/overrides.h"
#include "words.h"

bool read_statement(const char *text, statement_id *id);

/* `sole` is the statement if just one is named, and otherwise STATEMENT_COUNT. */
bool read_statements(char *const *texts, int count, bool *named, statement_id *sole);

/* Each --set is ID.NAME=VALUE, or NAME=VALUE of the sole statement. The names are those of the
   statement's row; among changes, a theorem has the numbers of its plan. */
bool read_overrides(overrides *o, const words *given, statement_id sole);
bool read_changes(changes *c, const words *given, statement_id sole);
