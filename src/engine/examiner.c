/* Compiled once for each back end, like backend.c. */
#include "examiner.h"
#include "exact_row.h"
#include "formulas.h"
#include "loading.h"
#include "row_sums.h"

static erm_case load_problem(const batch *b) {
  if (!b->rationals) abort();
  erm_case erm;
  const source from = row_source(b);
  load_erm(&erm, b, &from);
  return erm;
}

static truth test(const batch *b, hypothesis which) {
  void *mark = scratch_mark();
  const erm_case erm = load_problem(b);
  const problem *p = &erm.problem;
  const num_scope saved = num_begin();
  answer found = answer_if(mask_of(true));
  if (which == HYPOTHESIS_SETTING) found = setting_check(p, problem_evaluate(p, erm.point));
  for (int z = 0; which == HYPOTHESIS_LIMITS && z < b->shape.outcomes && mask_all(found.yes); z++)
    found.yes = loss_fits(p->losses + z, &p->space);
  num_end(saved);
  scratch_release(mark);
  return mask_lane(found.yes, 0) ? YES : mask_lane(found.no, 0) ? NO : UNKNOWN;
}

static enclosure enclose_minimum(const batch *b) {
  void *mark = scratch_mark();
  const erm_case erm = load_problem(b);
  const num_scope saved = num_begin();
  const least_risk least = problem_minimum(&erm.problem);
  num_end(saved);
  scratch_release(mark);
  return enclose_if(least.floored, least.value.low, least.attained, least.value.high);
}

static figures enclose_figures(const batch *b) {
  void *mark = scratch_mark();
  const erm_case erm = load_problem(b);
  const problem *p = &erm.problem;
  const num_scope saved = num_begin();
  const evaluation at = problem_evaluate(p, erm.point);
  const vector shares = sample_frequencies(erm.counts, b->shape.outcomes);
  const vector gaps = vector_minus(p->weights, shares);
  const figures found = {num_enclosure(norm_primal(&p->space.norm, erm.point), 0),
                         num_enclosure(vector_dot(p->weights, at.rises), 0),
                         num_enclosure(vector_dot(shares, at.rises), 0),
                         num_enclosure(norm_l2(matrix_mix(gaps, p->subgradients, p->space.dim)), 0),
                         enclose_if(problem_in_ball(p, erm.rep.probe).yes,
                                    rep_at(p, shares, erm.rep.probe), mask_of(true),
                                    rep_ceiling(p, gaps, erm.rep.multipliers))};
  num_end(saved);
  scratch_release(mark);
  return found;
}

#define DEFINE_NAMED(name)                                                                         \
  const examiner examiner_##name = {test, enclose_minimum, enclose_figures, examine_rows}
#define DEFINE_EXAMINER(name) DEFINE_NAMED(name)
DEFINE_EXAMINER(BACKEND_NAME);
