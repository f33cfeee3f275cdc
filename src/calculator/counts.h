/* Searches over whole numbers of any size. */
#pragma once
#include <gmp.h>
#include <stdbool.h>

typedef bool count_test(mpq_srcptr n, void *context);

/* Moves a guess n >= 1 to a count that passes the test, while the one `step` below it does not, or
   is below 1. The search starts with that step. False if no count below 2^1000 times it passes. */
bool first_passing(mpq_ptr n, mpz_srcptr step, count_test *test, void *context);
