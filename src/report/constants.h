#pragma once
#include "../engine/statements.h"
#include "site.h"

/* The sections of a statement's page on its constants and their witnesses, which it evaluates. */
void print_constants(FILE *out, site *s, statement_id id);
