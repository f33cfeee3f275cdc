#pragma once
#include "../io/json_out.h"
#include "lower.h"

/* One line; and the members of a JSON object. */
void counterexample_print(FILE *out, const counterexample *c);
void counterexample_write(yajl_gen out, const counterexample *c);
