/* Statements and their constants on the command line. Each reader complains of what it refuses,
   and returns false. Those of --set cut their text apart. */
#pragma once
#include "../audit/changes.h"
#include "../engine/overrides.h"

bool read_statement(const char *text, statement_id *id);

/* ID.NAME=VALUE, and NAME=VALUE, among the constants of the statement's row. */
bool read_override(overrides *o, char *text);
bool read_own_override(overrides *o, statement_id id, char *text);

/* ID.NAME=VALUE, where a theorem has the numbers of its plan. */
bool read_change(changes *c, char *text);
