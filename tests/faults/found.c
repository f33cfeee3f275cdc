#include "../../src/engine/decide.h"
#include "../../src/engine/statements.h"
#include "../support.h"
#include "faults.h"

static verdict verdict_on(const batch *witness, statement_id id, const choice *chosen) {
  result got;
  cr_assert_null(decide_on(&backend_exact, witness, id, chosen, &got));
  return got.verdict;
}

/* Exact arithmetic confirms each witness, and the true statement stands on it. */
static void expect_found(bool held_out) {
  for (const fault *f = faults; f < faults + fault_count; f++) {
    if (f->held_out != held_out) continue;
    const hunt_request asked = plant(f, test_seed(), 1 << 24);
    batch *witness = hunt(&asked).witness;
    EXPECT_SEEDED(witness && verdict_on(witness, asked.id, &asked.chosen) == VIOLATED, "%s, %s",
                  f->statement, f->change);
    damage_planted = 0;
    EXPECT_SEEDED(verdict_on(witness, asked.id, &(choice){.best = true}) != VIOLATED, "%s, %s",
                  f->statement, f->change);
    batch_free(witness);
  }
}

Test(faults, the_tuned_ones_are_found) { expect_found(false); }
Test(faults, the_held_out_ones_are_found) { expect_found(true); }

/* A statement with constants has a false twin among its own tests. */
Test(faults, every_statement_without_constants_has_one) {
  bool has[STATEMENT_COUNT] = {false};
  for (int i = 0; i < fault_count; i++) has[statement_named(faults[i].statement)] = true;
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    cr_expect(has[id] || statement_constant_count(id) > 0, "%s", statements[id].id);
}
