/* n! over (n / e)^n. It is exact up to `anchor`, at one step each, and beyond it has a relative
   error of anchor^-11 / 400. */
#pragma once
#include "../../specs/lemmas/stirling.acsl"
#include "../problem/bracket.h"

enum { LEAST_ANCHOR = 8 };

/*@ assigns \nothing; ensures Value(\result) == Growth(Value(m), Value(n), Value(side)); */
PROVED num stirling_growth(num m, num n, num side);

/*@ requires Counted(Value(n)) && LEAST_ANCHOR <= anchor; assigns \nothing;
    ensures Between(\result, Stirling(Value(n))) && 0.0 < Value(\result.low); */
PROVED bracket stirling(num n, int anchor);
