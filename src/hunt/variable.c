/* Random variables for Bernstein and Bhatia-Davis. */
#include "generate.h"
#include <math.h>

static void fill_variable(rng *r, const batch *b, double *row, bool centered) {
  const int m = b->shape.outcomes;
  double *p = row + b->at.weights, *v = row + b->at.values;
  random_shares(r, p, m, 1);
  /* Bhatia-Davis is an equality when all the mass sits at the two ends. */
  const double inset = one_in(r, 2) ? 1 : one_in(r, 2) ? 0 : 1.0 / 64;
  for (int z = 0; z < m; z++)
    v[z] = (z % 2 ? 1 : -1) * (1 - inset * random_fraction(r) * (z ? 2 : 0));
  const double shift = centered ? estimate_dot(p, v, m) : random_signed(r);
  double low = INFINITY, high = -INFINITY, variance = 0;
  for (int z = 0; z < m; z++) {
    v[z] -= shift;
    low = fmin(low, v[z]);
    high = fmax(high, v[z]);
    variance += p[z] * v[z] * v[z];
  }
  row[AT_LOW] = low;
  row[AT_HIGH] = centered ? fmax(high, -low) : high;
  const double deviation = sqrt(variance * b->shape.samples);
  row[AT_LEVEL] = random_fraction(r) * (one_in(r, 2) ? 6 * deviation : high * b->shape.samples);
  if (one_in(r, 32)) row[AT_HIGH] -= 0.125;
}

batch *generate_variable(statement_id id, rng *r, int count) {
  const int m = random_between(r, 2, id == BERNSTEIN ? 4 : 8);
  const int most_samples = m > 2 ? 24 / m : one_in(r, 256) ? 4000 : 64;
  const shape s = {
      .family = FAMILY_VARIABLE, .outcomes = m, .samples = random_between(r, 1, most_samples)};
  batch *b = batch_new(&s, count, OF_DOUBLES);
  for (int index = 0; index < count; index++)
    fill_variable(r, b, batch_row(b, index), id == BERNSTEIN);
  return b;
}
