#include "search.h"
#include <nlopt.h>
#include <stdlib.h>
#include <tgmath.h>

enum { MOST_EVALUATIONS = 400, MOST_SECANTS = 50 };

typedef struct {
  rough x, value; /* not a number until it is read */
} reading;

/* Strides that square until both ends are read; then false position, with the Illinois rule. */
rough boundary_of(rough_gauge *gauge, void *context, boundary_search in) {
  reading low = {in.low, NAN}, high = {in.high, NAN}, *last = NULL;
  const rough least_step = 1 + fmax(in.tolerance / 2, 0x1p-63L);
  rough x = in.guess, stride = 1.02L;
  for (int step = 0; high.x > low.x * least_step * least_step; step++) {
    if (!(low.x <= x && x <= high.x) || step > MOST_SECANTS) x = sqrt(low.x) * sqrt(high.x);
    x = fmax(low.x * least_step, fmin(high.x / least_step, x));
    const rough value = gauge(x, context);
    reading *side = value < 0 ? &high : &low;
    if (side == last) (value < 0 ? &low : &high)->value /= 2;
    *(last = side) = (reading){x, value};
    if (isnan(low.value) || isnan(high.value))
      x = value < 0 ? x / stride : x * stride, stride *= stride;
    else if (high.x < 4 * low.x && isfinite(low.value - high.value))
      x = low.x + (high.x - low.x) * (low.value / (low.value - high.value));
    else
      x = NAN;
  }
  return high.x;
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
