/* Any statistic of n draws, given by its value at each of the m^n samples. */
#pragma once
#include "../../specs/lemmas/lookup.acsl"
#include "budget.h"
#include "table.h"

/* The least c0 of Eq. (6). */
/*@ requires FullTable(Coords(values), m, n);
    requires m <= BUDGET_OUTCOMES && Size(values) <= BUDGET_NUMBERS; assigns \nothing;
    ensures Value(\result) == Swing(Coords(values), m, n, Size(values)); */
PROVED num lookup_swing(vector values, int m, int n);

/* The distance of the statistic from its mean. */
/*@ requires FullTable(Coords(values), Size(p), n); assigns \nothing;
    ensures TableFormed(\result);
    ensures Distribution(Coords(p)) ==>
      Tables(\result, LookupDeviation(Coords(values), Coords(p), n), Coords(p), n); */
PROVED table lookup_deviations(vector values, vector p, int n);
