/* What makes a well-formed problem file meaningless. */
#pragma once
#include "../engine/batch.h"
#include "json_in.h"

/* True, with the cause and the place, if its probabilities are no distribution or a loss is not
   convex. */
bool problem_has_flaw(const batch *b, json_error *error);
