/* Statistics for McDiarmid's inequality: a weighted sum over the draws, where it is tightest, bent
   and roughened by a random amount. */
#include "generate.h"
#include <math.h>

enum { MOST_OUTCOMES = 4, MOST_DRAWS = 8 };

static void fill_values(rng *r, const shape *s, double *values) {
  double gains[MOST_OUTCOMES] = {0}, weights[MOST_DRAWS] = {0};
  for (int z = 0; z < s->outcomes; z++) gains[z] = z < 2 ? z : random_fraction(r);
  const bool even = one_in(r, 2);
  for (int j = 0; j < s->samples; j++) weights[j] = even ? 1 : random_signed(r);
  const double noise = one_in(r, 2) ? 0 : random_fraction(r);
  const double floor = one_in(r, 4) ? random_fraction(r) * s->samples / 2 : -INFINITY;
  for (int k = 0; k < value_count(s); k++) {
    double sum = noise * random_signed(r);
    for (int j = 0, left = k; j < s->samples; j++, left /= s->outcomes)
      sum += weights[j] * gains[left % s->outcomes];
    values[k] = fmax(floor, sum);
  }
}

static double largest_step(const shape *s, const double *values) {
  const int size = value_count(s), m = s->outcomes;
  double largest = 0x1p-8;
  for (int stride = 1; stride < size; stride *= m)
    for (int k = 0; k < size; k++)
      for (int z = 1; z <= k / stride % m; z++)
        largest = fmax(largest, fabs(values[k] - values[k - z * stride]));
  return largest;
}

batch *generate_lookup(rng *r, int count) {
  const int m = random_between(r, 2, MOST_OUTCOMES);
  const int most_draws = (one_in(r, 8) ? 2 * MOST_DRAWS : MOST_DRAWS) / m;
  const shape s = {
      .family = FAMILY_LOOKUP, .outcomes = m, .samples = random_between(r, 1, most_draws)};
  batch *b = batch_new(&s, count, OF_DOUBLES);
  for (int index = 0; index < count; index++) {
    double *row = batch_row(b, index);
    random_shares(r, row + b->at.weights, m, 1);
    fill_values(r, &s, row + b->at.values);
    row[AT_HIGH] = largest_step(&s, row + b->at.values) * (one_in(r, 32) ? 0.875 : 1);
    row[AT_DELTA] = ldexp(random_fraction(r) - 0x1p-20, -random_between(r, 0, s.samples - 1));
  }
  return b;
}
