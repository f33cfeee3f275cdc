/* The L and c of a problem in rationals. */
#pragma once
#include "../solve/population.h"

/* Sets the least that the proved checks accept: exactly if that is a simple fraction, and else
   rounded up. False if they accept none. */
bool propose_limits(batch *b, const population *p);
