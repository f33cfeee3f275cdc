#pragma once
#include "search.h"

/* The first row of a batch that violates the statement, in rationals as simple as still do. What
   the violation does not need is zero, and there is no net. */
batch *simplify(const quarry *q, const batch *violating);
