#include "screen.h"
#include "../engine/memory.h"
#include <math.h>
#include <string.h>

/* As a share of the excess. A larger error in floats would miss a point, and never add one. */
static const double ROUNDING = 1e-3;

/* The rows of a sample are scattered, so each is fetched so many rows ahead. */
enum { AHEAD = 16, FLOATS_A_LINE = 16 };

typedef struct {
  int outcome;
  float share;
} drawn;

static const double *point_of(const screen *s, int j) {
  return s->points + (size_t)j * (size_t)s->level->of->ball.dim;
}

static float *group_from(const screen *s, int first) {
  return s->rises + (size_t)first * (size_t)s->level->of->outcomes;
}

static double rise_at(const screen *s, int z, int j) {
  return population_loss(s->level->of, z, point_of(s, j)) - s->least[z];
}

screen screen_of(const level *l, const double *points, int count) {
  const size_t outcomes = (size_t)l->of->outcomes;
  const size_t room = (size_t)(count + SCREEN_GROUP - 1) / SCREEN_GROUP * SCREEN_GROUP;
  const screen s = {l, points, count, zeroed(outcomes, sizeof *s.least),
                    zeroed(room * outcomes, sizeof *s.rises)};
  for (int z = 0; z < l->of->outcomes; z++) {
    s.least[z] = population_loss(l->of, z, l->minimizer);
    for (int j = 0; j < count; j++)
      group_from(&s, j - j % SCREEN_GROUP)[(size_t)z * SCREEN_GROUP + (size_t)j % SCREEN_GROUP] =
          (float)fmax(-1e30, fmin(1e30, rise_at(&s, z, j) / l->excess));
  }
  return s;
}

void screen_free(screen *s) {
  free(s->least);
  free(s->rises);
}

typedef float quartet __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float))));

typedef union {
  float at[SCREEN_GROUP];
  quartet quartets[SCREEN_GROUP / 4];
} group_sums;

/* Unrolled, the sums stay in registers. */
static group_sums sum_group(const float *group, const drawn *sample, int size) {
  group_sums sums = {{0}};
  for (const drawn *d = sample; d < sample + size; d++) {
    const quartet *rises = (const quartet *)(group + (size_t)d->outcome * SCREEN_GROUP);
    const float *later = group + (size_t)d[AHEAD].outcome * SCREEN_GROUP;
    for (int k = 0; k <= SCREEN_GROUP; k += FLOATS_A_LINE) __builtin_prefetch(later + k);
#pragma GCC unroll 8
    for (int k = 0; k < SCREEN_GROUP / 4; k++) sums.quartets[k] += d->share * rises[k];
  }
  return sums;
}

static double rise_in_doubles(const screen *s, int j, const drawn *sample, int size,
                              const double *shares) {
  double sum = 0;
  for (const drawn *d = sample; d < sample + size; d++)
    sum += shares[d->outcome] * rise_at(s, d->outcome, j);
  return sum;
}

screening screen_sample(const screen *s, const double *shares, double allowed) {
  const int outcomes = s->level->of->outcomes;
  drawn *sample = resized(NULL, (size_t)outcomes + AHEAD, sizeof *sample);
  int size = 0;
  for (int z = 0; z < outcomes; z++) {
    sample[size] = (drawn){z, (float)shares[z]};
    size += shares[z] > 0;
  }
  memset(sample + size, 0, AHEAD * sizeof *sample);
  screening found = {false, 0, INFINITY};
  for (int first = 0; first < s->count && !found.within; first += SCREEN_GROUP) {
    const group_sums sums = sum_group(group_from(s, first), sample, size);
    for (int j = first; j < first + SCREEN_GROUP && j < s->count && !found.within; j++) {
      const double rise = sums.at[j - first] * s->level->excess;
      const bool within = rise <= allowed + ROUNDING * s->level->excess &&
                          rise_in_doubles(s, j, sample, size, shares) <= allowed;
      if (within || rise < found.rise) found = (screening){within, j, rise};
    }
  }
  free(sample);
  return found;
}
