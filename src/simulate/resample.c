#include "resample.h"
#include "../engine/memory.h"
#include "../propose/binomial.h"
#include <math.h>
#include <string.h>

/* From so many draws an outcome on, it is faster to draw each outcome's count. */
enum { CROWDED = 400 };

sampler sampler_of(const population *p) {
  const size_t outcomes = (size_t)p->outcomes;
  sampler s = {p, {0, NULL}, zeroed(outcomes, sizeof *s.later)};
  for (size_t z = outcomes - 1; z > 0; z--) s.later[z - 1] = s.later[z] + p->weights[z];
  int64_t *reached = zeroed(outcomes, sizeof *reached);
  const double total = s.later[0] + p->weights[0];
  for (size_t z = 0; z < outcomes; z++)
    reached[z] = llround((1 - s.later[z] / total) * (double)ALIAS_TOTAL);
  s.outcomes = alias_table_of(reached, p->outcomes);
  free(reached);
  return s;
}

void sampler_free(sampler *s) {
  free(s->outcomes.slots);
  free(s->later);
}

/* With these odds of heads. It spends a uniform number on the terms, from the mode outward. */
static double draw_heads(rng *r, double n, double heads, double tails) {
  if (heads == 0 || tails == 0 || n == 0) return heads == 0 ? 0 : n;
  const double p = heads / (heads + tails), q = tails / (heads + tails), odds = heads / tails;
  const double mode = fmin(n, floor((n + 1) * p));
  const rough_tosses at = {n, mode, p, n - mode, q, (rough)mode * q - (rough)(n - mode) * p};
  double above = exp((double)estimate_log_exactly(at)), below = above, step = 0;
  double left = ldexp(random_word(r) + 0.5, -32) - above;
  while (left > 0 && above + below > 0x1p-80) {
    above *= (n - mode - step) * odds / (mode + step + 1);
    below *= (mode - step) / (odds * (n - mode + step + 1));
    step++;
    if ((left -= above) <= 0) return mode + step;
    if ((left -= below) <= 0) return mode - step;
  }
  return mode;
}

static void count_by_outcome(const sampler *s, rng *r, int64_t samples, double *counts) {
  double left = (double)samples;
  for (int z = 0; z < s->of->outcomes; z++)
    left -= counts[z] = draw_heads(r, left, s->of->weights[z], s->later[z]);
}

static void count_by_draw(const sampler *s, rng *r, int64_t samples, double *counts) {
  memset(counts, 0, (size_t)s->of->outcomes * sizeof *counts);
  int32_t draws[DRAWS_AT_ONCE];
  for (; samples > 0; samples -= DRAWS_AT_ONCE) {
    const int drawn = samples < DRAWS_AT_ONCE ? (int)samples : DRAWS_AT_ONCE;
    alias_draw(&s->outcomes, r, draws, drawn);
    for (int i = 0; i < drawn; i++) counts[draws[i]]++;
  }
}

void draw_sample(const sampler *s, rng *r, int64_t samples, double *shares) {
  (samples / s->of->outcomes < CROWDED ? count_by_draw : count_by_outcome)(s, r, samples, shares);
  const double share = 1 / (double)samples;
  for (int z = 0; z < s->of->outcomes; z++) shares[z] *= share;
}
