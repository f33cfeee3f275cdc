#pragma once
#include "search.h"

enum { NEEDED_DIGITS = 7 };

/* The largest value of the statement's first constant, below the chosen one, at which a violation
   is found; 0 if there is none. At each value of a bisection it tries the given genes, and then
   searches for that many trials. The result is the double nearest to a decimal of NEEDED_DIGITS
   digits, and the verdict is on that decimal. */
double constant_refuted(search *s, const candidate *start, uint64_t trials);
