/* Statistics for McDiarmid's inequality: a weighted sum over the draws, where it is tightest, bent
   and roughened. */
#include "parts.h"

enum { MOST_VALUES = 4, MOST_DRAWS = 8 };

static void fill_values(chooser *c, const shape *s, column *values) {
  column gains[MOST_VALUES] = {every(0), every(1)};
  for (int z = 2; z < s->outcomes; z++) gains[z] = dial(c, SHORT);
  const bool uneven = sometimes(c), rough = rarely(c, 3), bent = rarely(c, 4);
  const column floor = dial(c, SHORT) * (s->samples / 2.0);
  int size = 1;
  for (int j = 0; j < s->samples; j++, size *= s->outcomes) {
    const column weight = uneven ? signed_dial(c, SHORT) : every(1);
    for (int z = 1; z < s->outcomes; z++)
      for (int k = 0; k < size; k++) values[z * size + k] = values[k] + weight * gains[z];
  }
  if (rough) add_noise(c, 0.5, values, size);
  for (int k = 0; bent && k < size; k++) values[k] = column_max(floor, values[k]);
}

static column largest_step(const shape *s, const column *values) {
  const int size = value_count(s), m = s->outcomes;
  column largest = every(0x1p-8);
  for (int stride = 1; stride < size; stride *= m)
    for (int block = 0; block < size; block += stride * m)
      for (int k = block; k < block + stride; k++) {
        column low = values[k], high = low;
        for (int z = 1; z < m; z++) {
          low = column_min(low, values[k + z * stride]);
          high = column_max(high, values[k + z * stride]);
        }
        largest = column_max(largest, high - low);
      }
  return largest;
}

batch *generate_lookup(chooser *c) {
  int sections[MOST_VALUES];
  const int m = pick_outcomes(c, 2, MOST_VALUES, sections);
  enter(c, ABOUT_PLAN);
  const int most_draws = (rarely(c, 8) ? 2 * MOST_DRAWS : MOST_DRAWS) / m;
  const shape s = {.family = FAMILY_LOOKUP, .outcomes = m, .samples = pick(c, 1, most_draws)};
  batch *b = batch_new(&s, MOST_LANES, OF_DOUBLES);
  fill_values(c, &s, b->columns + b->at.values);
  fill_shares(c, sections, m, 1, b->columns + b->at.weights);
  enter(c, ABOUT_LIMITS);
  b->columns[AT_HIGH] = largest_step(&s, b->columns + b->at.values) * maybe_too_small(c);
  b->columns[AT_DELTA] = small_fraction(c, s.samples + 1);
  return b;
}
