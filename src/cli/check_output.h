#pragma once
#include "../check/check.h"
#include "problem_options.h"

void check_print_text(const check *c, const problem_source *source);
void check_write_json(const check *c, const problem_source *source, bool verified);

const char *verdict_name(verdict v);
/* Free it. */
char *norm_text(const check *c);
/* The instance's epsilon in the problem's own units, and the number of draws in its sample. */
void own_epsilon(const check *c, mpq_ptr epsilon);
long sample_size(const batch *b);
