#pragma once
#include "../engine/backend.h"

/* The problem file of a row of rationals, with all that a statement reads of it but a net, and with
   the constants that are set. Free it. */
char *problem_text(const batch *b, statement_id id, const choice *chosen);
