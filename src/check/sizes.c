/* The counts of `ermcheck bound`, for this problem's dimension, norm, L and c. */
#include "../propose/rough.h"
#include "steps.h"
#include <math.h>

/* Unless it is given: an excess of a tenth of the data's minimum, or else of the losses' scale. */
static void choose_epsilon(check *c) {
  const double scale = mpq_get_d(goal_scale(&c->sizes.goal));
  if (c->asked->epsilon)
    mpq_set(c->sizes_epsilon, c->asked->epsilon);
  else if (c->instance && (c->gives & GIVES_EPSILON))
    mpq_set(c->sizes_epsilon, c->instance->rationals + AT_EPSILON);
  else
    set_rounded(c->sizes_epsilon,
                (c->data && c->minimum.lo > 1e-12 * scale ? fmin(c->minimum.lo, scale) : scale) /
                    400,
                2, MPFR_RNDN);
}

static void pose(check *c) {
  exact_goal *g = &c->sizes.goal;
  g->norm = c->data ? c->data->norm : c->instance->shape.norm;
  mpq_set(g->exponent, c->data ? c->data->exponent : c->instance->rationals + AT_EXPONENT);
  mpq_set_si(g->dim, c->dim, 1);
  mpq_set(g->bound, c->bound);
  mpq_set(g->lipschitz, c->lipschitz);
  if (c->data) mpq_mul(g->lipschitz, g->lipschitz, c->data->radius);
  if (c->instance) mpq_set(g->delta, c->instance->rationals + AT_DELTA);
  if (c->asked->delta) mpq_set(g->delta, c->asked->delta);
  const bool euclidean = g->norm == NORM_L2 && mpq_cmp_ui(g->delta, 1, 4) == 0 &&
                         mpq_cmp_ui(g->lipschitz, 1, 1) == 0 && mpq_cmp_ui(g->bound, 1, 1) == 0;
  c->sizes.theorem = euclidean ? 1 : 2;
  choose_epsilon(c);
  bound_set_epsilon(&c->sizes, c->sizes_epsilon);
}

/* The range that `bound` accepts. */
static bool within_reach(const exact_goal *g) {
  const rough largest = fmaxl(rough_of(g->lipschitz), rough_of(g->bound));
  const rough least = fminl(rough_of(goal_scale(g)), rough_of(g->excess));
  return least >= 2e-18L * largest && least >= 1e-300L && largest <= 1e300L &&
         rough_of(g->excess) <= 1e300L && rough_of(g->delta) >= 1e-1000L &&
         mpq_cmp_ui(g->delta, 1, 1) < 0;
}

void count_samples(check *c) {
  pose(c);
  c->has_sizes = within_reach(&c->sizes.goal) && bound_solve(&c->sizes);
}
