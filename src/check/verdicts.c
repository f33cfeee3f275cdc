#include "../engine/statements.h"
#include "../propose/binomial.h"
#include "steps.h"
#include <math.h>

/* Exact arithmetic takes microseconds a step, so past this many it waits to be asked for. */
static const double MOST_UNASKED_STEPS = 1 << 17;

static const result UNEVALUATED = {.verdict = UNDECIDED, .slack = {-INFINITY, INFINITY}};

static bool is_insisted(const check *c, statement_id id) {
  return overrides_touch(&c->asked->constants, id) || c->asked->named[id];
}

/* At most: equal values would merge. */
static double step_count(const batch *b, statement_id id) {
  const double m = b->shape.outcomes, n = b->shape.samples;
  if (statements[id].exponential)
    return exp((double)(log_factorial(n + m - 1) - log_factorial(n) - log_factorial(m - 1)));
  if (statements[id].reads & READS_NET) return b->shape.net_size * m;
  return (statements[id].reads & READS_SIZE) && m > 1 ? pow(m, n) : 0;
}

static result evaluate(const check *c, const batch *b, statement_id id) {
  const choice chosen = overrides_choice(&c->asked->constants, id);
  result found = UNEVALUATED;
  if (is_insisted(c, id)) return decide(b, id, &chosen, &found), found;
  decide_on(fastest_backend(), b, id, &chosen, &found);
  if (found.verdict != UNDECIDED) return found;
  if (step_count(b, id) > MOST_UNASKED_STEPS) return UNEVALUATED;
  decide_on(exact_backend(b), b, id, &chosen, &found);
  return found;
}

/* A quarter of the excess leaves half of it between the two sides of the union bound. */
static double net_radius(const check *c, statement_id id) {
  mpq_srcptr row = c->instance->rationals;
  if (c->family == FAMILY_COVER) return mpq_get_d(row + AT_RADIUS);
  const double excess = constant_named(c, id, "constant", 1) * mpq_get_d(row + AT_EPSILON);
  return fmin(1, excess / (4 * mpq_get_d(row + AT_LIPSCHITZ)));
}

static result judge(const check *c, const population *p, statement_id id) {
  const batch *b = c->instance;
  const int reads = statements[id].reads;
  /* Its n did not fit, and would be read as 0. */
  if (c->family == FAMILY_SIZES && (reads & READS_SIZE) && b->shape.samples == 0 &&
      mpq_sgn(b->rationals + AT_LEVEL) > 0)
    return UNEVALUATED;
  if (reads & (READS_PROBE | READS_REP)) settle_probe(c, p, id);
  result found = evaluate(c, b, id);
  if (found.verdict != UNDECIDED || !(reads & READS_NET)) return found;
  batch *covered = with_cover(b, net_radius(c, id));
  found = covered ? evaluate(c, covered, id) : UNEVALUATED;
  batch_free(covered);
  return found;
}

static bool slack_is_a_loss(statement_id id) {
  return (statements[id].reads & READS_SAMPLE) || id == PROPOSITION_3 || id == SYMMETRIZATION;
}

void judge_statements(check *c, const population *p) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    finding *f = c->findings + id;
    if (!f->shown) continue;
    if (!c->obstacle) f->result = judge(c, p, id);
    if (slack_is_a_loss(id)) f->result.slack = enclosure_scaled(f->result.slack, c->unit);
    explain(c, id, f);
  }
}
