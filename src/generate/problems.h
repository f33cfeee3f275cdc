/* The kinds of problem that the generator of FAMILY_ERM chooses from. Each takes the shape so far,
   and sets the weights, the losses, x*, the subgradients and x. */
#pragma once
#include "parts.h"

typedef struct {
  const order *wanted;
  chooser *choices;
  geometry in;
  shape shape;
  int sections[MOST_OUTCOMES]; /* of the outcomes, once there is a batch */
} problem_plan;

batch *problem_from_optimum(problem_plan *plan);
batch *coin_problem(problem_plan *plan);
batch *spike_problem(problem_plan *plan);

/* Allocates it, with x* on the sphere. The normal there is left in the probe. */
batch *start_problem(problem_plan *plan, const loss_shape *losses, int outcomes);

/* Its evaluation goes through every sample, or every sign. */
bool is_enumerated(statement_id id);

/* Its premises have x good on the sample and bad on the population. */
bool wants_overfitting(statement_id id);

/* For a theorem: the n, epsilon and delta, given L = c = `unit`. */
void fill_guarantee(const problem_plan *plan, batch *b, double unit);
