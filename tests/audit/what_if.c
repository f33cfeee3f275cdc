#include "../../src/audit/what_if.h"
#include "../../src/engine/statements.h"
#include "../../src/propose/rough.h"
#include "../support.h"
#include <math.h>
#include <string.h>

static changes changed;

static void set(statement_id id, int index, double value) {
  mpq_t q;
  mpq_init(q);
  set_rounded(q, value, 9, MPFR_RNDN);
  changes_set(&changed, id, index, q);
  mpq_clear(q);
}

static void forget(void) {
  changes_clear(&changed);
  changed = (changes){0};
}

static fate fate_of(statement_id id, int index, double *nearest) {
  what_if w;
  what_if_init(&w, &changed, id);
  if (nearest) *nearest = w.has_nearest[index] ? mpq_get_d(w.nearest[index]) : NAN;
  const fate found = w.fate;
  what_if_clear(&w);
  return found;
}

TestSuite(what_if, .fini = forget);

Test(what_if, the_papers_numbers_work_as_they_are) {
  for (statement_id id = THEOREM_1; id <= THEOREM_2; id++) {
    what_if w;
    what_if_init(&w, &changed, id);
    cr_assert_eq(w.fate, GOES_THROUGH);
    cr_assert(mpq_cmp_ui(w.plan.at[PLAN_NET_EXCESS], 35, 1) == 0 && w.factors[0].lo == 3.75);
    what_if_clear(&w);
  }
}

Test(what_if, a_plan_and_its_statement_have_the_same_printed_constants) {
  for (statement_id id = THEOREM_1; id <= THEOREM_2; id++) {
    exact_plan plan;
    plan_init(&plan, theorem_number(id));
    for (int i = 0; i < statement_constant_count(id); i++) {
      int number = 0;
      while (strcmp(constant_name(id, number), statements[id].constants[i].name) != 0) number++;
      cr_assert_eq(mpq_get_d(plan.at[number]), backend_exact.constant(id, &(choice){0}, i).hi);
    }
    plan_clear(&plan);
  }
}

/* At a tiny value; and the nearest value that is offered does work. */
Test(what_if, each_number_of_each_theorem_can_break_its_proof) {
  for (statement_id id = THEOREM_1; id <= THEOREM_2; id++)
    for (int i = 0; i < PLAN_NUMBERS && constant_name(id, i); i++) {
      double nearest;
      set(id, i, 1e-30);
      cr_assert_neq(fate_of(id, i, &nearest), GOES_THROUGH, "%s", constant_name(id, i));
      set(id, i, nearest);
      cr_assert_eq(fate_of(id, i, NULL), GOES_THROUGH, "%s", constant_name(id, i));
      forget();
    }
}

/* At best net_radius = 2 / 39.81, rep_bound^2 = 0.4, and the divergence is 26.0712 / 3. */
Test(what_if, tells_a_broken_proof_from_a_false_theorem) {
  double nearest;
  set(THEOREM_1, PLAN_CONSTANT, 20);
  cr_assert_eq(fate_of(THEOREM_1, 0, NULL), GOES_THROUGH);
  set(THEOREM_1, PLAN_CONSTANT, 5);
  cr_assert_eq(fate_of(THEOREM_1, PLAN_CONSTANT, &nearest), PROOF_BREAKS);
  cr_assert_float_eq(nearest, 26.0712 / 3 + 1 + sqrt(0.4) + 4 / 39.81, 1e-3);
  set(THEOREM_1, PLAN_CONSTANT, 1.2);
  cr_assert_eq(fate_of(THEOREM_1, 0, NULL), IS_FALSE);
}

Test(what_if, the_code_refutes_a_theorem_with_too_small_a_net_term) {
  set(THEOREM_1, PLAN_NET_TERM, 1e-5);
  cr_assert_eq(fate_of(THEOREM_1, 0, NULL), IS_FALSE);
}

Test(what_if, a_set_inner_number_stays) {
  set(THEOREM_1, PLAN_CONSTANT, 20);
  set(THEOREM_1, PLAN_NET_EXCESS, 35);
  cr_assert_eq(fate_of(THEOREM_1, 0, NULL), PROOF_BREAKS);
}

Test(what_if, a_theorem_inherits_from_its_claims) {
  set(CLAIM_6, 0, 200);
  changes_inherit(&changed, THEOREM_1);
  changes_inherit(&changed, THEOREM_2);
  cr_assert_eq(fate_of(CLAIM_6, 0, NULL), GOES_THROUGH);
  cr_assert_eq(fate_of(THEOREM_1, 0, NULL), PROOF_BREAKS);
  cr_assert_not(changes_touch(&changed, THEOREM_2));
}

Test(what_if, every_other_statement_breaks_below_its_best_and_not_above) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    if (theorem_number(id) || !constant_name(id, 0)) continue;
    const double best = backend_exact.constant(id, &(choice){.best = true}, 0).hi;
    double nearest;
    set(id, 0, best * 1.001);
    cr_expect_eq(fate_of(id, 0, NULL), GOES_THROUGH, "%s", statements[id].id);
    set(id, 0, best / 4);
    cr_expect_eq(fate_of(id, 0, &nearest),
                 statements[id].constants[0].witness ? IS_FALSE : PROOF_BREAKS, "%s",
                 statements[id].id);
    cr_expect(best * (1 - 1e-15) <= nearest && nearest < best * 1.0002, "%s: %.9g",
              statements[id].id, nearest);
    forget();
  }
}

Test(what_if, a_premise_can_be_too_generous) {
  double nearest;
  set(CLAIM_4, 1, 6);
  cr_assert_eq(fate_of(CLAIM_4, 1, &nearest), PROOF_BREAKS);
  cr_assert_eq(nearest, 5);
}
