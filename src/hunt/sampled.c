/* Problems for the statements about a whole sample: with few enough draws to enumerate, or with
   as many as Theorems 1 and 2 ask for. */
#include "../propose/cover.h"
#include "generate.h"
#include <math.h>
#include <string.h>

static batch *random_problem(statement_id id, rng *r, int dim, int count) {
  if (one_in(r, 2)) return generate_erm(id, r, dim, count);
  return generate_coin(r, geometry_for(id, r, dim), count);
}

/* A size at which there are at most `most` cases, with `choices` for each draw. */
static int few_draws(rng *r, int choices, double most) {
  return random_between(r, 1, (int)fmax(1, log(most) / log(fmax(2, choices))));
}

batch *generate_enumerable(statement_id id, rng *r, int dim, int count) {
  batch *b = random_problem(id, r, dim, count);
  if (!b) return NULL;
  const int m = b->shape.outcomes;
  const int choices = id == CONTRACTION ? 2 : id == SYMMETRIZATION ? 2 * m : m;
  b->shape.samples = few_draws(r, choices, one_in(r, 8) ? 300 : 40);
  memset(b->counts, 0, (size_t)m * sizeof *b->counts);
  for (int j = 0; j < b->shape.samples; j++) b->counts[random_between(r, 0, m - 1)]++;
  for (int index = 0; index < count; index++) {
    double *row = batch_row(b, index);
    row[AT_DELTA] = ldexp(random_fraction(r), -random_between(r, 0, 2 * b->shape.samples));
    row[AT_EPSILON] = ldexp(random_fraction(r) - 0x1p-20, -random_between(r, 0, 2));
  }
  return b;
}

/* Epsilon is below L / 20, where the theorems stop being trivial. A quarter of the samples are far
   too small, so that a theorem with smaller constants has something to fail on. */
batch *generate_theorem(statement_id id, rng *r, int dim, int count) {
  batch *problem = random_problem(id, r, dim, count);
  batch *b = problem ? propose_net_for(problem, 0.125 * dim) : NULL;
  batch_free(problem);
  if (!b) return NULL;
  /* The sharper Theorem 2 asks for dozens of draws even with no constant. */
  const int few = id == THEOREM_2_SHARP && b->shape.outcomes <= 2 ? 150 : 8;
  b->shape.samples = one_in(r, 4) ? random_between(r, 1, few) : 1 << random_between(r, 18, 30);
  for (int index = 0; index < count; index++) {
    double *row = batch_row(b, index);
    row[AT_EPSILON] = row[AT_LIPSCHITZ] / random_between(r, 21, 48);
    row[AT_DELTA] = random_fraction(r) / 2;
  }
  return b;
}
