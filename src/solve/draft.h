/* A rounded answer of the solver, and the equations that make it exact. The solver ends inside the
   set of optimal answers, so every inequality has room, and only the equations need care. Their
   unknowns are corrections: first to x*, then one for each lever, and last the push of the ball. */
#pragma once
#include "equations.h"
#include "exact_optimum.h"

typedef struct {
  double active;    /* the least tilt of an active piece, and the most distance to an active face */
  double tolerance; /* of a simple fraction */
} guess;

/* The weight of piece k of max-affine loss z, against its heaviest, the `base`. Or, with a base
   of -1, coordinate k of the subgradient of a distance at its kink. */
typedef struct {
  int z, k, base;
} lever;

typedef struct {
  batch *b;
  const optimum *found;
  guess guess;
  int dim, lever_count, unknowns;
  lever *levers;
  double *room;
  mpq_ptr x;
} draft;

/* Rounds the answer into the batch. With `pinned`, its minimiser stays as it is. */
draft draft_new(batch *b, const optimum *found, int attempt, bool pinned);
void draft_free(draft *d);

bool is_on_edge(const optimum *found, int attempt);

/* <slope, x* + correction> + constant = 0, with the slope and the constant in place. */
void add_on_x(const draft *d, equations *e, equation row);
/* A null value is 0. */
void add_coordinate(const draft *d, equations *e, int i, mpq_srcptr value);
void add_kinks(const draft *d, equations *e);

/* Coordinate i of the corrected G. */
equation gradient_equation(const draft *d, int i);

/* In the batch's rationals, or in its surds. */
void move_levers(const draft *d, mpq_ptr row, mpq_srcptr by);
