#pragma once
#include "level.h"

/* Looks for a point at the level where F^ is at most `allowed` above its value at x*. It starts from
   the direction of the ERM, and from `start`, a point at the level. */
bool descends_to(const level *l, const double *shares, const double *start, double allowed);
