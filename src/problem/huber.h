/* r^2 / 2 while |r| <= h, and its slope. */
#pragma once
#include "../../specs/definitions/losses.acsl"
#include "../num/num.h"

/*@ assigns \nothing; ensures Value(\result) == Clamp(Value(r), Value(h)); */
PROVED num clamp(num r, num h);

/*@ assigns \nothing; ensures Value(\result) == Huber(Value(r), Value(h)); */
PROVED num huber(num r, num h);
