/* Untrusted searches over a few numbers. */
#pragma once
#include "binomial.h"
#include <stdbool.h>

typedef bool rough_test(rough x, void *context);

/* Where a gauge turns negative between two positive numbers, to a relative error of at least
   2^-62. It is quick from a good guess. */
typedef rough rough_gauge(rough x, void *context);
typedef struct {
  rough low, high, guess, tolerance;
} boundary_search;
rough boundary_of(rough_gauge *gauge, void *context, boundary_search in);

/* The largest whole number from `start` on at which a test is true, given that it is at `start`.
   Past 2^63 it is only the largest long double. */
rough last_true(rough_test *test, void *context, rough start);

/* Moves x, of one or two coordinates, to a local minimum, from a first step of that size. */
typedef double objective(unsigned size, const double *x, double *unused, void *context);
double minimize(objective *f, void *context, unsigned size, double *x, double step,
                double tolerance);
