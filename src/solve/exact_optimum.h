/* From the solver's answer to the minimiser, mixings and subgradients of a problem in rationals.
   They only propose. */
#pragma once
#include "population.h"

typedef struct {
  const population *of; /* the problem, in doubles */
  const double *x, *tilts;
} optimum;

/* The answer as it is: good for a bracket of the minimum. */
void propose_near_optimum(batch *b, const optimum *found);

enum { EXACT_ATTEMPTS = 3, EXACT_MOST_DIM = 200 };

/* Guesses which pieces and faces are active, and solves the conditions of optimality on them
   exactly. Each attempt draws the line elsewhere. With `pinned`, the minimiser stays as it is.
   False if the fractions grow too long. */
bool propose_exact_optimum(batch *b, const optimum *found, int attempt, bool pinned);

/* The same on the edge of an l2 ball, where the answer has one square root. False if it is not
   there, or a loss is curved at it. */
bool propose_on_sphere(batch *b, const optimum *found, int attempt);
