/* The steps of the proofs of Theorems 1 and 2, in the order of specs/lemmas/plans.acsl. */
#pragma once

typedef struct {
  const char *name, *condition;
} proof_step;

const proof_step *step_of(int theorem, int step);
