/* The sample, and an accuracy and a point at which the claims have something to say of it. */
#include "../engine/statements.h"
#include "../propose/exact_hints.h"
#include "../propose/random.h"
#include "../propose/rough.h"
#include "points.h"
#include "steps.h"
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static void draw_sample(batch *b, uint64_t seed) {
  const int m = b->shape.outcomes;
  double *below = row_estimates(b, b->at.weights, m);
  for (int z = 1; z < m; z++) below[z] += below[z - 1];
  rng r = rng_stream(seed, 0);
  b->counts[0] = 0;
  for (int j = 0; j < b->shape.samples && j < CHECK_MOST_DRAWS; j++) {
    const double u = (random_word(&r) + 0.5) * 0x1p-32;
    int low = 0;
    for (int high = m - 1; low < high;) {
      const int middle = (low + high) / 2;
      *(u < below[middle] ? &high : &low) = u < below[middle] ? middle : middle + 1;
    }
    b->counts[low]++;
  }
  free(below);
}

double constant_named(const check *c, statement_id id, const char *name, double otherwise) {
  const choice chosen = overrides_choice(&c->asked->constants, id);
  for (int i = 0; i < statement_constant_count(id); i++)
    if (strcmp(row_constant_name(id, i), name) == 0)
      return fastest_backend()->constant(id, &chosen, i).hi;
  return otherwise;
}

/* The least that any shown statement has; that of Claim 4 or 8 if none has it. */
static double least_constant(const check *c, const char *name, statement_id usual) {
  double least = INFINITY;
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    if (c->findings[id].shown) least = fmin(least, constant_named(c, id, name, INFINITY));
  return isfinite(least) ? least : constant_named(c, usual, name, 1);
}

/* The least that meets the premises on the sample, rounded up. */
static void propose_epsilon(const check *c, double erm_slack) {
  const figures at = fastest_examiner()->figures(c->instance);
  double least = at.rep.hi / least_constant(c, "rep_bound", CLAIM_8);
  if (c->instance->shape.norm == NORM_L2) least = fmax(least, at.gradient_error.hi);
  if (c->gives & GIVES_POINT) least = fmax(least, at.empirical_excess.hi / erm_slack);
  const double rounding = 1e-14 * mpq_get_d(c->instance->rationals + AT_LIPSCHITZ);
  if (!(least > rounding && isfinite(least))) return;
  mpq_ptr epsilon = c->instance->rationals + AT_EPSILON;
  set_rounded(epsilon, least * rough_of(c->unit) * (1 + 1e-9), 2, MPFR_RNDU);
  mpq_div(epsilon, epsilon, c->unit);
}

void settle_sample(check *c, const population *p) {
  batch *b = c->instance;
  const double erm_slack = least_constant(c, "erm_slack", CLAIM_4);
  if (!(c->gives & GIVES_SAMPLE)) draw_sample(b, c->asked->seed);
  if (!(c->gives & GIVES_MULTIPLIERS)) propose_multipliers(b);
  if (!(c->gives & GIVES_EPSILON)) propose_epsilon(c, erm_slack);
  if (!(c->gives & GIVES_POINT) && p && !(c->doubt[0] && find_flaw(b, p)))
    propose_worst_point(
        b, p, enclosure_scaled((enclosure){erm_slack, erm_slack}, b->rationals + AT_EPSILON).lo);
  c->refuted = c->doubt[0] && hypothesis_test(b, HYPOTHESIS_SETTING) == NO;
  settle_probe(c, p, CLAIM_8);
  c->figures = fastest_examiner()->figures(b);
}

static void add_first_and_last(const batch *b, mpq_ptr row) {
  mpq_srcptr first = row + b->at.subgradients;
  mpq_srcptr last = first + (ptrdiff_t)(b->shape.outcomes - 1) * b->shape.dim;
  for (int i = 0; i < b->shape.dim; i++) mpq_add(row + b->at.probe + i, first + i, last + i);
}

void settle_probe(const check *c, const population *p, statement_id id) {
  batch *b = c->instance;
  if (c->gives & GIVES_PROBE) return;
  row_copy(b, b->at.probe, b, b->at.point, c->dim);
  if (p && (statements[id].reads & READS_REP)) propose_rep_probe(b, p);
  if (id == SUBGRADIENT_SUM) add_first_and_last(b, b->rationals);
  if (id == SUBGRADIENT_SUM && b->surds) add_first_and_last(b, b->surds);
}
