/* Only the net's radius and the bound on Rep involve a trade. Each other number is best as tight
   as the step before it allows. */
#include "plan.h"
#include "../engine/decide.h"
#include "rough.h"
#include "search.h"
#include <math.h>

typedef struct {
  exact_plan *plan;
  const bool *pinned;
  int digits;
  double margin; /* that a step's factor should have, so that it survives the rounding */
} quest;

/* A number that is not positive means nothing; a small one shows which step is at fault. */
static void offer(const quest *q, plan_number number, mpq_srcptr value) {
  if (q->pinned[number]) return;
  mpq_set(q->plan->at[number], value);
  if (mpq_sgn(value) <= 0) mpq_set_ui(q->plan->at[number], 1, 1000);
}

static void offer_result(const quest *q, plan_number number,
                         void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), mpq_srcptr a,
                         mpq_srcptr b) {
  mpq_t value;
  mpq_init(value);
  operation(value, a, b);
  offer(q, number, value);
  mpq_clear(value);
}

static void offer_rounded(const quest *q, plan_number number, rough x, int digits) {
  if (!q->pinned[number]) set_rounded(q->plan->at[number], x, digits, MPFR_RNDN);
}

static void fill(const quest *q, const double *x) {
  mpq_t *k = q->plan->at, a, b;
  mpq_inits(a, b, NULL);
  offer_rounded(q, PLAN_NET_RADIUS, exp(fmax(-300, fmin(300, x[0]))), q->digits);
  offer_rounded(q, PLAN_REP_BOUND, exp(fmax(-300, fmin(300, x[1]))), q->digits);
  mpq_set_ui(a, 1, 1);
  offer_result(q, PLAN_ERM_SLACK, mpq_add, a, k[PLAN_NET_RADIUS]);
  offer_result(q, PLAN_NET_EXCESS, mpq_sub, k[PLAN_CONSTANT], k[PLAN_NET_RADIUS]);
  offer_result(q, PLAN_GAP, mpq_add, k[PLAN_ERM_SLACK], k[PLAN_REP_BOUND]);
  offer_result(q, PLAN_SEEN_GAP, mpq_add, k[PLAN_ERM_SLACK], k[PLAN_REP_BOUND]);
  offer_result(q, PLAN_DIVERGENCE, mpq_sub, k[PLAN_NET_EXCESS], k[PLAN_GAP]);
  offer(q, PLAN_SEEN_DIVERGENCE, k[PLAN_SEEN_GAP]);
  offer_result(q, PLAN_RATE, mpq_div, k[PLAN_CHERNOFF], k[PLAN_DIVERGENCE]);
  mpq_div(a, k[PLAN_COVER_BASE], k[PLAN_CONSTANT]);
  mpq_mul_2exp(a, a, 1);
  mpq_div(b, k[PLAN_COVER_NUMERATOR], k[PLAN_NET_RADIUS]);
  offer_result(q, PLAN_NET_SIZE, mpq_add, a, b);
  mpq_clears(a, b, NULL);
}

static double shortfall(unsigned size, const double *x, double *unused, void *context) {
  (void)size, (void)unused;
  const quest *q = context;
  enclosure factors[PLAN_2_STEPS];
  fill(q, x);
  fastest_checker()->plan_works(q->plan, factors);
  double sum = 0;
  for (int step = 0; step < plan_steps(q->plan); step++)
    sum += fmax(0, q->margin - log(fmax(1e-30, factors[step].lo)));
  return sum;
}

static bool works(const exact_plan *plan) {
  enclosure factors[PLAN_2_STEPS];
  return checker_exact.plan_works(plan, factors);
}

void propose_plan(exact_plan *plan, const bool pinned[PLAN_NUMBERS]) {
  if (works(plan)) return;
  quest q = {plan, pinned, 0, 0};
  offer_rounded(&q, PLAN_CHERNOFF, 8 / (1 - M_LN2) + 1e-4, 6);
  offer_rounded(&q, PLAN_COVER_BASE, 1, 1);
  offer_rounded(&q, PLAN_COVER_NUMERATOR, 2, 1);
  offer_rounded(&q, PLAN_CONCENTRATION, plan->theorem == 1 ? 1 : 8, 1);
  double x[] = {-2, 0.5};
  for (int digits = 3; digits <= 9; digits += 3) {
    q.digits = 17;
    q.margin = pow(10, 1 - digits);
    minimize(shortfall, &q, 2, x, 1, q.margin / 100);
    q.digits = digits + 1;
    fill(&q, x);
    if (works(plan)) return;
  }
}
