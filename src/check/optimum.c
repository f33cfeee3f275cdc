/* What a file claims of L, c, x* and the subgradients is tested one part at a time, on copies that
   have our own values for the rest. */
#include "../engine/memory.h"
#include "../solve/exact_optimum.h"
#include "../solve/solver.h"
#include "least_limits.h"
#include "mixings.h"
#include "points.h"
#include "steps.h"
#include <math.h>

static const char INEXACT[] =
    "no exact minimiser is known, in fractions and one square root of up to 4096 bits";

static bool refuse(check *c, const char *cause) {
  (void)snprintf(c->error, sizeof c->error, "%s", cause);
  return false;
}

static bool confirmed(const batch *b) { return hypothesis_test(b, HYPOTHESIS_SETTING) == YES; }

/* The subgradients, and the mixings that stand among the losses. */
static void copy_subgradients(batch *to, const batch *from) {
  const int start = to->at.subgradients;
  row_copy(to, start, from, start, to->at.net - start);
}

/* `trial` has our limits, and keeps the file's in their place if they are confirmed. */
static void test_limit(check *c, batch *trial, int at, int flag, const char *complaint) {
  mpq_ptr claimed = c->instance->rationals + at, least = trial->rationals + at;
  if (!(c->gives & flag)) {
    mpq_set(claimed, least);
    return;
  }
  mpq_swap(claimed, least);
  const bool fits = hypothesis_test(trial, HYPOTHESIS_LIMITS) == YES;
  mpq_swap(claimed, least);
  if (fits)
    mpq_set(least, claimed);
  else
    (void)snprintf(c->doubt, sizeof c->doubt, complaint, mpq_get_d(claimed), mpq_get_d(least));
}

static bool settle_limits(check *c, batch *trial, const population *p) {
  const int both = GIVES_LIPSCHITZ | GIVES_BOUND;
  if ((c->gives & both) != both || hypothesis_test(trial, HYPOTHESIS_LIMITS) != YES) {
    if (!p) return refuse(c, "give \"lipschitz\" and \"bound\" that fit: " POPULATION_LIMITS);
    if (!propose_limits(trial, p)) return refuse(c, "no \"lipschitz\" and \"bound\" are confirmed");
    test_limit(c, trial, AT_BOUND, GIVES_BOUND,
               "the losses are not shown to be bounded by c = %g; they are by %g");
    test_limit(c, trial, AT_LIPSCHITZ, GIVES_LIPSCHITZ,
               "the losses are not shown to be L-Lipschitz for L = %g; they are for %g");
  }
  if (c->data) return true;
  mpq_set(c->lipschitz, trial->rationals + AT_LIPSCHITZ);
  mpq_set(c->bound, trial->rationals + AT_BOUND);
  return true;
}

/* The trial's x* is exact, or only near. */
static void take_minimum(check *c, const batch *trial, bool exact) {
  const enclosure minimum = enclosure_scaled(exact_examiner(trial)->minimum(trial), c->unit);
  c->minimum = intersection(c->minimum, minimum);
  c->narrow = c->narrow || is_narrow(c->minimum, c->data ? 0 : mpq_get_d(c->bound));
  if (c->minimizer && !exact) return;
  free(c->minimizer);
  c->minimizer = row_estimates(trial, trial->at.minimizer, c->dim);
  c->exact = exact;
  for (int i = 0; c->data && i < c->dim; i++) c->minimizer[i] *= mpq_get_d(c->data->radius);
}

static bool find_exact(batch *trial, const optimum *found, bool pinned) {
  for (int attempt = 0; attempt < EXACT_ATTEMPTS && trial->shape.dim <= EXACT_MOST_DIM; attempt++) {
    if (!pinned && propose_on_sphere(trial, found, attempt) && confirmed(trial)) return true;
    if (!propose_exact_optimum(trial, found, attempt, pinned)) return false;
    if (confirmed(trial)) return true;
  }
  return false;
}

static bool beaten_at(batch *trial, const batch *better) {
  row_copy(trial, trial->at.point, better, better->at.minimizer, trial->shape.dim);
  result found = {.verdict = UNDECIDED, .slack = {0, 0}};
  decide(trial, FIRST_ORDER_OPTIMALITY, &(choice){0}, &found);
  row_drop_surds(trial);
  return found.verdict == PREMISE_FALSE;
}

/* The file's x* is in `trial`, and ours in `own`. */
static bool test_claims(check *c, batch *trial, const batch *own, const optimum *found) {
  if (beaten_at(trial, own)) {
    (void)snprintf(c->error, sizeof c->error,
                   "minimizer: it is not one: it is outside the unit ball, or its risk is above "
                   "the minimum, %.10g",
                   c->minimum.hi);
    return false;
  }
  if (c->gives & GIVES_SUBGRADIENTS) {
    if (find_flaw(trial, found->of))
      return refuse(c, "subgradients: one is not a subgradient of its loss at the minimizer, or "
                       "their mean G has <G, x - x*> < 0 somewhere on the ball");
    (void)snprintf(c->doubt, sizeof c->doubt,
                   "the minimizer, subgradients and mixings are neither confirmed nor refuted");
  } else if (find_exact(trial, found, true)) {
    copy_subgradients(c->instance, trial);
    take_minimum(c, trial, true);
  } else {
    (void)snprintf(c->doubt, sizeof c->doubt, "the minimizer is neither confirmed nor refuted");
    c->obstacle = c->doubt;
  }
  return true;
}

static bool search(check *c, batch *trial, const population *p) {
  double *x = zeroed((size_t)c->dim, sizeof *x),
         *tilts = zeroed((size_t)p->pieces + (size_t)c->dim, sizeof *tilts);
  double *weights = zeroed((size_t)p->outcomes, sizeof *weights);
  /* An outcome of probability 0 needs its subgradient too. */
  for (int z = 0; z < p->outcomes; z++) weights[z] = fmax(p->weights[z], 1e-30);
  solve(p, weights, 1e-11, x, tilts);
  const optimum found = {p, x, tilts};
  batch *own = batch_copy(trial, 0, 1, OF_RATIONALS);
  const bool exact = find_exact(own, &found, false), claimed = c->gives & GIVES_MINIMIZER;
  if (!exact) propose_near_optimum(own, &found);
  if (exact || !c->narrow) take_minimum(c, own, exact);
  if (!claimed) {
    row_copy(c->instance, own->at.minimizer, own, own->at.minimizer, c->dim);
    copy_subgradients(c->instance, own);
    c->obstacle = exact ? NULL : INEXACT;
  }
  const bool sound = !claimed || test_claims(c, trial, own, &found);
  batch_free(own);
  free(x);
  free(tilts);
  free(weights);
  return sound;
}

bool settle_optimum(check *c, const population *p) {
  if (c->gives & GIVES_SUBGRADIENTS) propose_mixings(c->instance);
  batch *trial = batch_copy(c->instance, 0, 1, OF_RATIONALS);
  bool sound = settle_limits(c, trial, p);
  if (sound && (c->gives & GIVES_SUBGRADIENTS) && confirmed(trial))
    take_minimum(c, trial, true);
  else if (sound && p)
    sound = search(c, trial, p);
  else if (sound && c->data)
    c->obstacle = POPULATION_LIMITS;
  else if (sound)
    sound = refuse(c, "give a \"minimizer\" and \"subgradients\" that fit: " POPULATION_LIMITS);
  batch_free(trial);
  return sound;
}
