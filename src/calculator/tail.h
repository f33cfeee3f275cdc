/* A binomial tail to twelve digits or more. */
#pragma once
#include "../engine/checker.h"

/* False if the enclosure is wider than that: past FRACTION_MOST_DEPTH, or MPFR's exponents. */
bool binomial_tail(const exact_tosses *t, tail_side side, wide *probability);
