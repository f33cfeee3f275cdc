/* What becomes of a statement when constants change. */
#pragma once
#include "../calculator/lower.h"
#include "changes.h"

typedef enum {
  GOES_THROUGH,
  PROOF_BREAKS, /* which says nothing of the statement */
  IS_FALSE
} fate;

typedef struct {
  statement_id id;
  fate fate;

  /* For each set constant, the nearest value that works while the others stay as they are set. */
  bool has_nearest[PLAN_NUMBERS];
  mpq_t nearest[PLAN_NUMBERS];

  /* Of Theorem 1 or 2: the numbers of the proof, and a problem that fails at its n0 if false. */
  exact_plan plan;
  enclosure factors[PLAN_2_STEPS];
  exact_goal goal;
  counterexample failing;

  /* Of another statement that is false. */
  const char *witness;
  enclosure slack;
} what_if;

/* With no change to a theorem, its factors are those of the paper's proof. */
void what_if_init(what_if *w, const changes *c, statement_id id);
void what_if_clear(what_if *w);

/* A factor that is not certain to reach 1. */
bool step_breaks(const what_if *w, int step);
