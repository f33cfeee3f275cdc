#pragma once
#include "../../src/io/rational.h"
#include "../../src/simulate/builtin.h"
#include "../support.h"

/* A null chance leaves the family's own. */
static inline void pose(builtin *f, builtin_kind kind, long dim, const char *slack,
                        const char *excess, const char *chance) {
  exact_goal goal;
  goal_init(&goal);
  mpq_set_si(goal.dim, dim, 1);
  cr_assert(rational_read(goal.slack, slack) && rational_read(goal.excess, excess));
  cr_assert_null(builtin_init(f, kind, &goal));
  if (chance) cr_assert(rational_read(f->chance, chance));
  goal_clear(&goal);
}
