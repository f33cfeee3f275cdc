/* Linear equations in rationals, eliminated as they come. What they leave free is 0. */
#pragma once
#include <gmp.h>
#include <stdbool.h>

/* Past it the exact back end could not hold the solution. */
enum { EQUATIONS_MOST_BITS = 4096 };

typedef struct {
  mpq_ptr at; /* the constant, and then the coefficients: their sum with the unknowns is 0 */
  int length, pivot;
} equation;

typedef struct {
  int unknowns, count;
  const double *room; /* how far each unknown can move: an equation is solved for the roomiest */
  equation *rows;
  bool too_long; /* some number has passed EQUATIONS_MOST_BITS */
} equations;

equations equations_new(int unknowns, const double *room);
void equations_free(equations *e);

/* All zero, in the first so many unknowns. Each must be added, the shorter ones first. */
equation equation_new(int unknowns);

/* It is dropped if it follows from the earlier ones, or contradicts them. */
void equations_add(equations *e, equation fresh);

/* Into `unknowns` zeros. */
void equations_solve(const equations *e, mpq_ptr solution);
