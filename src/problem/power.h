#pragma once
#include "../num/num.h"

/*@ requires 0 <= n; decreases n; assigns \nothing;
    ensures Value(\result) == NaturalPower(Value(x), n); */
PROVED num natural_power(num x, int n);

/*@ assigns \nothing; ensures Value(\result) == \exp(-Value(rate)); */
PROVED num decay(num rate);

/* The constant of the Chernoff bound behind Claims 6 and 7. */
/*@ assigns \nothing; ensures Value(\result) == 8.0 / (1.0 - \log(2.0)); */
PROVED num chernoff_constant(void);
