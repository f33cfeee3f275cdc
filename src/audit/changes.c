#include "changes.h"
#include "../engine/overrides.h"

static const struct {
  statement_id theorem, from;
  int index;
  plan_number number;
} INHERITED[] = {
    {THEOREM_1, CLAIM_4, 0, PLAN_GAP},
    {THEOREM_1, CLAIM_4, 1, PLAN_ERM_SLACK},
    {THEOREM_1, CLAIM_5, 0, PLAN_SEEN_GAP},
    {THEOREM_1, CLAIM_5, 1, PLAN_ERM_SLACK},
    {THEOREM_1, CLAIM_6, 0, PLAN_CHERNOFF},
    {THEOREM_1, EQUATION_2, 0, PLAN_CONCENTRATION},
    {THEOREM_1, LEMMA_1, 0, PLAN_COVER_BASE},
    {THEOREM_1, LEMMA_1, 1, PLAN_COVER_NUMERATOR},
    {THEOREM_2, CLAIM_9, 0, PLAN_GAP},
    {THEOREM_2, CLAIM_9, 1, PLAN_ERM_SLACK},
    {THEOREM_2, CLAIM_9, 2, PLAN_REP_BOUND},
    {THEOREM_2, CLAIM_8, 0, PLAN_SEEN_GAP},
    {THEOREM_2, CLAIM_8, 1, PLAN_ERM_SLACK},
    {THEOREM_2, CLAIM_8, 2, PLAN_REP_BOUND},
    {THEOREM_2, CLAIM_7, 0, PLAN_CHERNOFF},
    {THEOREM_2, COROLLARY_10_REPAIRED, 0, PLAN_CONCENTRATION},
    {THEOREM_2, COROLLARY_10, 0, PLAN_CONCENTRATION},
    {THEOREM_2, LEMMA_1, 0, PLAN_COVER_BASE},
    {THEOREM_2, LEMMA_1, 1, PLAN_COVER_NUMERATOR},
};

int theorem_number(statement_id id) { return id == THEOREM_1 ? 1 : id == THEOREM_2 ? 2 : 0; }

const char *constant_name(statement_id id, int index) {
  if (theorem_number(id)) return plan_number_name(theorem_number(id), (plan_number)index);
  return row_constant_name(id, index);
}

void changes_set(changes *c, statement_id id, int index, mpq_srcptr value) {
  if (!c->set[id][index]) mpq_init(c->value[id][index]);
  c->set[id][index] = true;
  mpq_set(c->value[id][index], value);
}

void changes_clear(changes *c) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    for (int i = 0; i < PLAN_NUMBERS; i++)
      if (c->set[id][i]) mpq_clear(c->value[id][i]);
}

bool changes_touch(const changes *c, statement_id id) {
  bool touched = false;
  for (int i = 0; i < PLAN_NUMBERS; i++) touched = touched || c->set[id][i];
  return touched;
}

void changes_inherit(changes *c, statement_id theorem) {
  for (size_t i = 0; i < sizeof INHERITED / sizeof *INHERITED; i++)
    if (INHERITED[i].theorem == theorem && c->set[INHERITED[i].from][INHERITED[i].index] &&
        !c->set[theorem][INHERITED[i].number])
      changes_set(c, theorem, (int)INHERITED[i].number,
                  c->value[INHERITED[i].from][INHERITED[i].index]);
}
