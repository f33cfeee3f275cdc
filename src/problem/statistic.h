/* The statistics of a problem's samples that the paper bounds, tabulated. */
#pragma once
#include "../../specs/definitions/gradient_error.acsl"
#include "../../specs/definitions/rep.acsl"
#include "problem.h"
#include "table.h"

typedef enum { OF_GRADIENT_ERROR, OF_REP, OF_TRUNCATED_RAD } statistic;

/*@ logic Statistic StatisticOf(integer kind, Problem P) =
      kind == OF_GRADIENT_ERROR ? GradientError(P) : kind == OF_REP ? RepOf(P) : TruncatedRad(P); */

typedef struct {
  bool computed; /* false: past the limits of budget.h */
  table table;
} tabulation;

/*@ requires ProblemFormed(p) && 1 <= n; assigns \nothing;
    ensures \result.computed ==> TableFormed(\result.table);
    ensures \result.computed && Setting(ProblemOf(p)) ==>
      Tables(\result.table, StatisticOf(kind, ProblemOf(p)), Coords(p->weights), n); */
PROVED tabulation tabulate(const problem *p, statistic kind, int n);
