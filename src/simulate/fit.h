#pragma once
#include "../io/plot.h"

/* y = scale * x^exponent. The error is that of least squares, so it includes any curvature. */
typedef struct {
  double scale, exponent, standard_error;
} power_law;

/* For three points or more, with different x. */
power_law fit_power_law(const plot_point *points, int count);
double power_law_at(power_law law, double x);
