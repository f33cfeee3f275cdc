#pragma once
#include "../../specs/lemmas/digits.acsl"
#include "../num/num.h"

/*@ requires 0 <= k && 1 <= m && 0 <= j; decreases j; assigns \nothing;
    ensures \result == Digit(k, m, j); */
PROVED int digit(int k, int m, int j);
