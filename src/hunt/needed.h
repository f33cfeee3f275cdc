#pragma once
#include "search.h"

/* The largest value of the statement's first constant, below the chosen one, at which the instance
   of these genes is found to violate it; 0 if there is none. It is the double nearest to a decimal
   of NEEDED_DIGITS digits, and the verdict is on that decimal. */
enum { NEEDED_DIGITS = 7 };
double constant_refuted_by(const quarry *q, const genome *genes);
