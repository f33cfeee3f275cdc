#include "descent.h"
#include "../engine/memory.h"
#include "../solve/solver.h"
#include <math.h>
#include <string.h>

enum { MOST_ROUNDS = 12, PATIENCE = 4, WALL_SLOPE = 4 };
static const double ACCURACY = 1e-2; /* of a solve, as a share of the excess */

/* The outcomes of the sample, and then a wall, which has no weight yet. */
static population *walled_sample(const population *p, const double *shares) {
  int outcomes = 1, pieces = 1;
  for (int z = 0; z < p->outcomes; z++)
    if (shares[z] > 0) outcomes++, pieces += p->terms[z].count;
  population *s = population_new(p->ball, outcomes, pieces);
  const size_t dim = (size_t)p->ball.dim;
  for (int z = 0, kept = 0, first = 0; z < p->outcomes; z++) {
    if (!(shares[z] > 0)) continue;
    term t = p->terms[z];
    memcpy(s->slopes + (size_t)first * dim, piece_slope(p, t.first),
           (size_t)t.count * dim * sizeof *s->slopes);
    memcpy(s->offsets + first, p->offsets + t.first, (size_t)t.count * sizeof *s->offsets);
    t.first = first;
    first += t.count;
    s->weights[kept] = shares[z];
    s->terms[kept++] = t;
  }
  s->terms[outcomes - 1] = (term){TERM_KINK, pieces - 1, 1, -WALL_SLOPE, 0, 0};
  return s;
}

/* Beyond the tangent plane of F at x, all is above the level. The wall penalises the near side. */
static void raise_wall(population *s, const level *l, const double *x) {
  double *normal = s->slopes + (size_t)(s->pieces - 1) * (size_t)s->ball.dim;
  level_normal(l, x, normal);
  s->offsets[s->pieces - 1] = -dot_of(normal, x, s->ball.dim);
  if (s->weights[s->outcomes - 1] > 0) return;
  for (int z = 0; z < s->outcomes; z++) s->weights[z] /= 2;
  s->weights[s->outcomes - 1] = 0.5;
}

/* Each round solves a convex problem, and moves its answer to the level. It goes on while a few more
   gains like the last would be enough. */
bool descends_to(const level *l, const double *shares, const double *start, double allowed) {
  const size_t dim = (size_t)l->of->ball.dim;
  population *s = walled_sample(l->of, shares);
  double *best = zeroed(2 * dim, sizeof *best), *next = best + dim;
  memcpy(best, start, dim * sizeof *best);
  const double base = population_risk(l->of, shares, l->minimizer);
  const double accuracy = fmax(1e-11, ACCURACY * l->excess / (fabs(base) + l->excess));
  double gap = population_risk(l->of, shares, best) - base - allowed;
  for (int round = 0; round < MOST_ROUNDS && gap > 0; round++) {
    if (round > 0) raise_wall(s, l, best);
    solve(s, s->weights, accuracy, next, NULL);
    const double gain =
        level_reach(l, next) ? gap - (population_risk(l->of, shares, next) - base - allowed) : 0;
    if (gain > 0) memcpy(best, next, dim * sizeof *best), gap -= gain;
    if (round > 0 && !(PATIENCE * gain > gap)) break;
  }
  free(best);
  population_free(s);
  return gap <= 0;
}
