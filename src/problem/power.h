#pragma once
#include "../num/num.h"

/*@ requires 0 <= n; decreases n; assigns \nothing;
    ensures Value(\result) == NaturalPower(Value(x), n); */
PROVED num natural_power(num x, int n);

/*@ assigns \nothing; ensures Value(\result) == \exp(-Value(rate)); */
PROVED num decay(num rate);
