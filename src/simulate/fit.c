#include "fit.h"
#include <math.h>

power_law fit_power_law(const plot_point *points, int count) {
  const plot_point *end = points + count;
  double mean_x = 0, mean_y = 0, spread = 0, together = 0, residual = 0;
  for (const plot_point *p = points; p < end; p++)
    mean_x += log(p->x) / count, mean_y += log(p->y) / count;
  for (const plot_point *p = points; p < end; p++) {
    spread += pow(log(p->x) - mean_x, 2);
    together += (log(p->x) - mean_x) * (log(p->y) - mean_y);
  }
  const double slope = together / spread;
  for (const plot_point *p = points; p < end; p++)
    residual += pow(log(p->y) - mean_y - slope * (log(p->x) - mean_x), 2);
  return (power_law){exp(mean_y - slope * mean_x), slope, sqrt(residual / (count - 2) / spread)};
}

double power_law_at(power_law law, double x) { return law.scale * pow(x, law.exponent); }
