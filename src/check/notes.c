/* Words for a verdict that the proved code has given. They change no verdict. */
#include "../engine/statements.h"
#include "steps.h"
#include <math.h>
#include <stdarg.h>

__attribute__((format(printf, 2, 3))) static bool say(finding *f, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(f->note, sizeof f->note, format, arguments);
  va_end(arguments);
  return true;
}

static double number(const check *c, int at) { return mpq_get_d(c->instance->rationals + at); }

static bool is_fraction(const check *c, int at) {
  return mpq_sgn(c->instance->rationals + at) > 0 &&
         mpq_cmp_ui(c->instance->rationals + at, 1, 1) < 0;
}

static bool leaves_theorem_1(const check *c, finding *f) {
  if (c->instance->shape.norm != NORM_L2) return say(f, "it is about the l2 norm");
  if (c->family != FAMILY_ERM) return false;
  if (mpq_cmp_ui(c->instance->rationals + AT_LIPSCHITZ, 1, 1) > 0)
    return say(f, "it needs L <= 1, and L = %g", number(c, AT_LIPSCHITZ));
  return mpq_cmp_ui(c->instance->rationals + AT_BOUND, 1, 1) > 0 &&
         say(f, "it needs c <= 1, and c = %g", number(c, AT_BOUND));
}

static bool exceeds(const check *c, finding *f, const char *name, enclosure value,
                    double multiple) {
  return value.lo > multiple * number(c, AT_EPSILON) &&
         say(f, "it needs %s <= %g eps, and that is at least %.6g", name, multiple,
             value.lo * mpq_get_d(c->unit));
}

static bool sample_fails(const check *c, statement_id id, finding *f) {
  const figures *at = &c->figures;
  const double erm_slack = constant_named(c, id, "erm_slack", id == NET_ROUNDING ? 1 : 5);
  const double excess = constant_named(c, id, "excess", id == NET_ROUNDING ? 40 : -INFINITY);
  if (exceeds(c, f, "F^(x) - F^(x*)", at->empirical_excess, erm_slack)) return true;
  if (statements[id].euclidean && exceeds(c, f, "|G^ - G|", at->gradient_error, 1)) return true;
  if ((statements[id].reads & READS_REP) &&
      exceeds(c, f, "Rep(S)", at->rep, constant_named(c, id, "rep_bound", 2)))
    return true;
  return at->excess.hi <= excess * number(c, AT_EPSILON) &&
         say(f, "it needs F(x) - F(x*) > %g eps, and that is %.6g", excess,
             at->excess.hi * mpq_get_d(c->unit));
}

static bool theorem_fails(const check *c, statement_id id, finding *f) {
  const bool sharp = id == THEOREM_1_SHARP || id == THEOREM_2_SHARP;
  if (sharp ? number(c, AT_EPSILON) <= 0 : !is_fraction(c, AT_EPSILON))
    return say(f, "it needs 0 < eps%s", sharp ? "" : c->data ? " < the unit" : " < 1");
  if (!statements[id].euclidean && !is_fraction(c, AT_DELTA))
    return say(f, "it needs 0 < delta < 1");
  if (!statements[id].euclidean && number(c, AT_LIPSCHITZ) <= 0) return say(f, "it needs L > 0");
  return say(f, "n = %d is below its sample size", c->instance->shape.samples);
}

static const char *hypotheses_of(statement_id id) {
  static const char *const TEXTS[STATEMENT_COUNT] = {
      [CLAIM_7] = "c > 0",
      [COROLLARY_10] = "0 < delta <= 1",
      [COROLLARY_10_REPAIRED] = "0 < delta <= 1",
      [EQUATION_2] = "eps > 0",
      [SUBGRADIENT_SUM] = "the probe to be a subgradient of the first loss plus the last",
      [NET_ROUNDING] = "eps > 0, and a probe in the ball within eps / (3 L) of x",
      [LEMMA_1] = "a radius above 0",
      [BERNSTEIN] = "a mean of 0, values within -high and high, and high and level above 0",
      [BHATIA_DAVIS] = "values from low to high",
      [MCDIARMID] = "0 < delta <= 2, and that no one draw moves the table by more than swing > 0",
      [RAD_MONOTONE] = "n >= 1",
      [LOWER_BOUND_COIN] = "eps > 0, and 1 <= n <= 1 / (constant eps^2)",
      [LOWER_BOUND_FELDMAN] = "0 < eps <= 1/100, and 1 <= n <= d / (constant eps)",
      [THEOREM_1_UNION] = "0 < eps < 1, and n at least Theorem 1's sample size",
      [THEOREM_2_UNION] = "eps, delta in (0, 1), floor eps <= L, eps <= c, and n past Theorem 2's"};
  return TEXTS[id] ? TEXTS[id] : "the premises that `ermcheck audit` prints for it";
}

static bool name_failure(const check *c, statement_id id, finding *f) {
  const int reads = statements[id].reads;
  if (statements[id].euclidean && c->family == FAMILY_ERM && leaves_theorem_1(c, f)) return true;
  if (c->doubt[0]) return say(f, "%s", c->doubt);
  if (c->family == FAMILY_ERM && (reads & READS_NET)) return theorem_fails(c, id, f);
  if ((reads & READS_POINT) && c->figures.point_norm.lo > 1)
    return say(f, "it needs the point in the unit ball, and its norm is %g",
               c->figures.point_norm.hi);
  if ((reads & READS_SAMPLE) && (reads & READS_EPSILON) && sample_fails(c, id, f)) return true;
  return say(f, "it needs %s", hypotheses_of(id));
}

/* The limits of src/problem/ and src/propose/cover.h, which docs/check.md lists. */
static const char *limit_of(statement_id id) {
  if (statements[id].reads & READS_NET)
    return "a net: 3 dimensions, and a radius r with r^-d <= 4096";
  if (statements[id].exponential)
    return "an exact tail: 64 values and 2^25 terms, or 2^17 unless it is named";
  if (id == CONTRACTION) return "an enumeration of signs: 32 draws and 2^17 numbers";
  if (statements[id].family == FAMILY_SIZES) return "a count: a whole number below 2^31";
  if (statements[id].reads & READS_SIZE)
    return "an enumeration of samples: 32 draws and 2^17 numbers";
  return NULL;
}

static bool name_obstacle(const check *c, statement_id id, finding *f) {
  if (c->obstacle || c->doubt[0]) return say(f, "%s", c->obstacle ? c->obstacle : c->doubt);
  if (statements[id].euclidean && leaves_theorem_1(c, f)) return true;
  if (limit_of(id) && isinf(f->result.slack.lo))
    return say(f, "past the limit of %s", limit_of(id));
  if (statements[id].reads & READS_REP) return say(f, "Rep(S) is known only within a bracket");
  return say(f, "what can be certified of its sides or premises does not tell them apart");
}

void explain(const check *c, statement_id id, finding *f) {
  if (f->result.verdict == PREMISE_FALSE) name_failure(c, id, f);
  if (f->result.verdict == UNDECIDED) name_obstacle(c, id, f);
}
