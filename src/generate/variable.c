/* Random variables, often with all their mass at the two ends of their range. */
#include "parts.h"
#include <math.h>

/* The level of a sum is some standard deviations out, or a share of the most that it can be. */
static void fill_level(chooser *c, const batch *b, column variance) {
  const double n = b->shape.samples;
  const column far = sometimes(c) ? 6 * column_sqrt(variance * n) : b->columns[AT_HIGH] * n;
  b->columns[AT_LEVEL] = positive_dial(c, LONG) * column_min(far, 24 * column_sqrt(variance * n));
}

static void fill_range(chooser *c, const batch *b, bool of_sum) {
  const int m = b->shape.outcomes;
  column *row = b->columns, *p = row + b->at.weights, *v = row + b->at.values;
  const column shift = of_sum ? estimate_dot(p, v, m) * maybe_too_small(c) : dial(c, SHORT);
  column low = every(INFINITY), high = -low, variance = {0};
  for (int z = 0; z < m; z++) {
    v[z] -= shift;
    low = column_min(low, v[z]);
    high = column_max(high, v[z]);
    variance += p[z] * v[z] * v[z];
  }
  row[AT_LOW] = of_sum ? -column_max(high, -low) : low;
  row[AT_HIGH] = of_sum ? -row[AT_LOW] : high;
  if (of_sum) fill_level(c, b, variance);
  row[AT_HIGH] -= (1 - maybe_too_small(c)) * (of_sum ? row[AT_HIGH] : high - low);
  p[0] *= maybe_too_large(c);
}

batch *generate_variable(const order *wanted, chooser *c) {
  const bool of_sum = reads(wanted, READS_LEVEL);
  int sections[MOST_OUTCOMES];
  const int m = pick_outcomes(c, 2, of_sum ? 4 : MOST_OUTCOMES, sections);
  enter(c, ABOUT_PLAN);
  const int most_samples = rarely(c, 16) && m == 2 ? 500 : m == 2 ? 64 : 24 / m;
  const shape s = {
      .family = FAMILY_VARIABLE, .outcomes = m, .samples = of_sum ? pick(c, 1, most_samples) : 1};
  batch *b = batch_new(&s, MOST_LANES, OF_DOUBLES);
  fill_shares(c, sections, m, 1, b->columns + b->at.weights);
  for (int z = 1; z < m; z++) {
    enter(c, sections[z]);
    b->columns[b->at.values + z] = z == 1 ? positive_dial(c, SHORT) : 1 - dial(c, SHORT);
  }
  enter(c, ABOUT_LIMITS);
  fill_range(c, b, of_sum);
  return b;
}
