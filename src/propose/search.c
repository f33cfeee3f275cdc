#include "search.h"
#include <nlopt.h>
#include <stdlib.h>
#include <tgmath.h>

enum { MOST_EVALUATIONS = 400 };

rough boundary_of(rough_test *test, void *context, rough low, rough high, rough tolerance) {
  for (rough middle;
       high > low * (1 + tolerance) && low < (middle = sqrt(low * high)) && middle < high;)
    *(test(middle, context) ? &low : &high) = middle;
  return high;
}

rough last_true(rough_test *test, void *context, rough start) {
  const rough least_step = ldexp(start, -64), largest = 1e100L;
  rough step = least_step > 1 ? exp2(ceil(log2(least_step))) : 1;
  while (step < largest && test(start + step, context)) start += step, step *= 2;
  while ((step /= 2) >= 1 && start + step > start)
    if (test(start + step, context)) start += step;
  return start;
}

double minimize(objective *f, void *context, unsigned size, double *x, double step,
                double tolerance) {
  nlopt_opt search = nlopt_create(NLOPT_LN_NELDERMEAD, size);
  if (!search) abort();
  nlopt_set_min_objective(search, f, context);
  nlopt_set_initial_step1(search, step);
  nlopt_set_xtol_abs1(search, tolerance);
  nlopt_set_maxeval(search, MOST_EVALUATIONS);
  double least = HUGE_VAL;
  (void)nlopt_optimize(search, x, &least); /* whatever stops it, x is the best point seen */
  nlopt_destroy(search);
  return least;
}
