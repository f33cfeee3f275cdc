/* The n0 of Theorem 1 or 2, as printed or with a plan's numbers. */
#pragma once
#include "../engine/exact.h"

/* The least n >= 1 with Rad(K, n) < level. Returns true if that is exact, and false if it is only
   an upper bound. */
bool rad_inverse_count(const exact_goal *g, mpq_srcptr level, mpq_ptr n);

/* The least n >= 1 that reaches n0, with the same result. The slack and excess are not read. */
bool paper_count(const exact_plan *plan, const exact_goal *g, mpq_srcptr epsilon, mpq_ptr n);
