/* Untrusted searches over a few numbers. */
#pragma once
#include "binomial.h"
#include <stdbool.h>

typedef bool rough_test(rough x, void *context);

/* Where a test turns from true to false between two positive numbers, to a relative error. */
rough boundary_of(rough_test *test, void *context, rough low, rough high, rough tolerance);

/* The largest whole number from `start` on at which a test is true, given that it is at `start`.
   Past 2^63 it is only the largest long double. */
rough last_true(rough_test *test, void *context, rough start);

/* Moves x, of one or two coordinates, to a local minimum, from a first step of that size. */
typedef double objective(unsigned size, const double *x, double *unused, void *context);
double minimize(objective *f, void *context, unsigned size, double *x, double step,
                double tolerance);
