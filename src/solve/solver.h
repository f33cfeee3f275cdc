/* The least weighted sum of a population's losses on its ball, by Newton's method along a path of
   ever finer smoothings. Unproved: it proposes. It keeps no state, so threads may share `p`. */
#pragma once
#include "population.h"

/* Fills in x, inside the ball, and returns its value. That is above the least by about `accuracy`
   times its size, and 1e-11 is as fine as doubles allow. The weights are not negative, and add up
   to 1; an outcome of weight 0 costs no time. Unless `tilts` is null, it gets for each piece of an
   outcome with weight the slope of the loss in that piece: the subgradients of Proposition 3.
   Then come `dim` more numbers, the push of the ball, which cancels their weighted sum. */
double solve(const population *p, const double *weights, double accuracy, double *x, double *tilts);
