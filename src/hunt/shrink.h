#pragma once
#include "search.h"

/* The smallest violation that it finds, starting from one, as a row of simple rationals. It looks
   the longer for a smaller one, the more trials the first took. */
batch *shrink(const quarry *q, const candidate *found, rng random, uint64_t trials);
