#include "what_if.h"
#include "../calculator/paper.h"
#include "../engine/decide.h"
#include "../engine/statements.h"
#include "../io/embedded.h"
#include "../io/problem_file.h"
#include "../io/rational.h"
#include "../propose/plan.h"
#include "../propose/rough.h"
#include <math.h>

enum { NEAREST_DIGITS = 5, MOST_HALVINGS = 80 };

/* With constant `index` at `value` in place of its set one, if `value` is not null. */
static choice choice_of(const changes *c, statement_id id, int index, mpq_srcptr value) {
  choice chosen = {0};
  for (int i = 0; i < MOST_CONSTANTS; i++)
    if (c->set[id][i]) chosen.set[i] = value && i == index ? value : c->value[id][i];
  return chosen;
}

static bool solve_plan(exact_plan *plan, const changes *c, statement_id id, int index,
                       mpq_srcptr value, enclosure *factors) {
  plan_init(plan, theorem_number(id));
  for (int i = 0; i < PLAN_NUMBERS; i++)
    if (c->set[id][i]) mpq_set(plan->at[i], value && i == index ? value : c->value[id][i]);
  propose_plan(plan, c->set[id]);
  return checker_exact.plan_works(plan, factors);
}

static bool works_with(const changes *c, statement_id id, int index, mpq_srcptr value) {
  if (!theorem_number(id)) {
    const choice chosen = choice_of(c, id, index, value);
    return backend_exact.covers(id, &chosen);
  }
  exact_plan plan;
  enclosure factors[PLAN_2_STEPS];
  const bool works = solve_plan(&plan, c, id, index, value, factors);
  plan_clear(&plan);
  return works;
}

/* The paper's value, or the best proved one; failing that, multiples of it. */
static bool find_working(const changes *c, statement_id id, int index, mpq_ptr value) {
  static const rough multiples[] = {1, 2, 0.5L, 16, 0.0625L, 1e6L};
  rough usual = 0;
  if (theorem_number(id)) {
    exact_plan printed;
    plan_init(&printed, theorem_number(id));
    usual = rough_of(printed.at[index]);
    plan_clear(&printed);
  } else {
    usual = backend_exact.constant(id, &(choice){.best = true}, index).hi;
  }
  for (size_t i = 0; i < sizeof multiples / sizeof *multiples; i++) {
    set_rounded(value, usual * multiples[i], NEAREST_DIGITS, MPFR_RNDU);
    if (works_with(c, id, index, value)) return true;
  }
  return false;
}

static bool find_nearest(const changes *c, statement_id id, int index, mpq_ptr working) {
  if (!find_working(c, id, index, working)) return false;
  rough failing = rough_of(c->value[id][index]);
  mpq_t middle;
  mpq_init(middle);
  for (int halving = 0; halving < MOST_HALVINGS; halving++) {
    const rough good = rough_of(working);
    set_rounded(middle, failing > 0 ? sqrtl(failing * good) : good / 2, NEAREST_DIGITS, MPFR_RNDN);
    const rough tried = rough_of(middle);
    if (tried == good || (tried - failing) * (good - failing) <= 0) break;
    if (works_with(c, id, index, middle))
      mpq_set(working, middle);
    else
      failing = tried;
  }
  mpq_clear(middle);
  return true;
}

/* The coin, or the code at about its best distance, at the changed n0 itself. */
static bool refute_theorem(what_if *w) {
  static const char *const accuracies[] = {"1e-2", "1e-3", "1e-5", "1e-8"};
  static const char *const codes[][2] = {{"1", "0"}, {"1e4", "1500"}, {"1e12", "1.5e11"}};
  exact_goal *g = &w->goal;
  for (size_t i = 0; i < sizeof accuracies / sizeof *accuracies; i++)
    for (size_t j = 0; j < sizeof codes / sizeof *codes; j++) {
      rational_read(g->slack, accuracies[i]);
      rational_read(g->dim, codes[j][0]);
      rational_read(w->failing.distance, codes[j][1]);
      mpq_mul(g->excess, g->slack, w->plan.at[PLAN_CONSTANT]);
      paper_count(&w->plan, g, g->slack, w->failing.tosses.n);
      if (counterexample_check(g, &w->failing)) return true;
    }
  return false;
}

static bool refute_by_witness(what_if *w, const changes *c) {
  const choice chosen = choice_of(c, w->id, 0, NULL);
  const char *name = statements[w->id].constants[0].witness;
  json_error error;
  batch *instance = name ? problem_read(embedded_file(name), &error) : NULL;
  result found = {.verdict = UNDECIDED};
  if (instance) decide(instance, w->id, &chosen, &found);
  batch_free(instance);
  w->witness = found.verdict == VIOLATED ? name : NULL;
  w->slack = found.slack;
  return w->witness != NULL;
}

void what_if_init(what_if *w, const changes *c, statement_id id) {
  *w = (what_if){.id = id};
  goal_init(&w->goal);
  counterexample_init(&w->failing);
  for (int i = 0; i < PLAN_NUMBERS; i++) mpq_init(w->nearest[i]);
  const bool theorem = theorem_number(id) != 0;
  if (theorem ? solve_plan(&w->plan, c, id, 0, NULL, w->factors)
              : !changes_touch(c, id) || works_with(c, id, 0, NULL))
    return;
  w->fate = (theorem ? refute_theorem(w) : refute_by_witness(w, c)) ? IS_FALSE : PROOF_BREAKS;
  for (int i = 0; i < PLAN_NUMBERS; i++)
    w->has_nearest[i] = c->set[id][i] && find_nearest(c, id, i, w->nearest[i]);
}

void what_if_clear(what_if *w) {
  if (theorem_number(w->id)) plan_clear(&w->plan);
  goal_clear(&w->goal);
  counterexample_clear(&w->failing);
  for (int i = 0; i < PLAN_NUMBERS; i++) mpq_clear(w->nearest[i]);
}

bool step_breaks(const what_if *w, int step) { return !(w->factors[step].lo >= 1); }
