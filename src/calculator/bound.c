#include "bound.h"
#include "paper.h"

void bound_init(bound *b) {
  *b = (bound){.theorem = 1};
  goal_init(&b->goal);
  mpq_inits(b->paper, b->lower, NULL);
  certificate_init(&b->certified);
  counterexample_init(&b->failing);
}

void bound_clear(bound *b) {
  goal_clear(&b->goal);
  mpq_clears(b->paper, b->lower, NULL);
  certificate_clear(&b->certified);
  counterexample_clear(&b->failing);
}

void bound_set_epsilon(bound *b, mpq_srcptr epsilon) {
  exact_plan printed;
  plan_init(&printed, b->theorem);
  mpq_mul(b->goal.excess, epsilon, printed.at[PLAN_CONSTANT]);
  plan_clear(&printed);
}

static bool solve_for_samples(bound *b, const exact_plan *printed, mpq_srcptr share) {
  exact_goal *g = &b->goal;
  mpq_t epsilon;
  mpq_init(epsilon);
  mpq_mul(epsilon, g->excess, share);
  if (!b->slack_given) mpq_set(g->slack, epsilon);
  b->status = mpq_cmp(g->slack, epsilon) > 0               ? PAPER_SILENT
              : paper_count(printed, g, epsilon, b->paper) ? PAPER_EXACT
                                                           : PAPER_UPPER_BOUND;
  mpq_clear(epsilon);
  largest_counterexample(g, &b->failing);
  mpq_set(b->lower, b->failing.tosses.n);
  mpz_add_ui(mpq_numref(b->lower), mpq_numref(b->lower), 1);
  return certify_samples(g, &b->certified);
}

bool bound_solve(bound *b) {
  exact_plan printed;
  mpq_t share;
  plan_init(&printed, b->theorem);
  mpq_init(share);
  mpq_inv(share, printed.at[PLAN_CONSTANT]);
  const bool solved = b->inverse
                          ? certify_excess(&b->goal, b->slack_given ? NULL : share, &b->certified)
                          : solve_for_samples(b, &printed, share);
  mpq_clear(share);
  plan_clear(&printed);
  return solved;
}
