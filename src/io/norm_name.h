/* The names of the norms, in files and options. */
#pragma once
#include "../problem/kinds.h"
#include <gmp.h>
#include <stdbool.h>

#define NORM_CHOICES "\"l1\", \"l2\", \"linf\", or \"lp:P\" with P above 1"

bool norm_read(const char *name, norm_kind *kind, mpq_ptr exponent);

/* Free it. */
char *norm_name(norm_kind kind, mpq_srcptr exponent);
