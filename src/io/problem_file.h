/* Problem files, as docs/audit.md describes them. */
#pragma once
#include "../engine/batch.h"
#include "json_in.h"

/* A batch of one row of rationals; or null, with the cause and the place in `error`. */
batch *problem_read(const char *text, json_error *error);
