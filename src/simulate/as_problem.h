#pragma once
#include "builtin.h"

/* A small member of the family, as a problem file that is open for reading; or null, with errno. */
FILE *builtin_file(builtin_kind kind);
