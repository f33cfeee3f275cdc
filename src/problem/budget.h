/* How large an enumeration of samples or of signs may be. Memory is given back only when an
   evaluation ends, so the limit is on the numbers that it builds. */
#pragma once
#include "../../specs/definitions/sampling.acsl"
#include "../num/num.h"

enum { BUDGET_NUMBERS = 1 << 17, BUDGET_DRAWS = 32, BUDGET_OUTCOMES = 256 };

/* The number m^n of samples; or 0, if that many cases of `cost` numbers each are too many. */
/*@ requires 1 <= m && 0 <= n; assigns \nothing;
    ensures 0 <= \result <= BUDGET_NUMBERS;
    ensures \result != 0 ==> \result == SampleCount(m, n);
    ensures \result != 0 ==> n <= BUDGET_DRAWS && m <= BUDGET_OUTCOMES; */
PROVED int affordable_count(int m, int n, long long cost);
