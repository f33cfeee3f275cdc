/* What a user asks of a sample size: a class of problems, and a criterion of success. */
#pragma once
#include "../../specs/definitions/sufficiency.acsl"
#include "../problem/norm.h"
#include "cube_rad.h"

typedef struct {
  const norm *norm;
  num dim, lipschitz, bound;
  num slack, excess, delta;
} goal;

#define CLASS(g) Primal((g).norm), Whole((g).dim), Value((g).lipschitz), Value((g).bound)
#define CRITERION(g) Value((g).slack), Value((g).excess), Value((g).delta)

/*@ predicate GoalFormed(goal g) = NormFormed(g.norm) && Positive(g.dim); */
