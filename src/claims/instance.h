/* What a statement is evaluated on. A statement reads the member of its own family only. */
#pragma once
#include "../problem/net.h"
#include "../problem/rep.h"
#include "../problem/sample.h"
#include "statement.h"

/* A problem, a sample of it, a point x and an accuracy. */
typedef struct {
  problem problem;
  vector point;
  num epsilon;
  const int *counts;
  rep_hints rep;
} erm_case;

/* A finite random variable, a range that it should lie in, and a level for a sum of its draws. */
typedef struct {
  vector weights, values;
  num low, high, level;
} variable;

typedef struct {
  erm_case erm;
  variable variable;
  cover cover;
  int samples; /* the n of a probability */
} instance;

/* In the order of the statement's row in table.def. */
typedef struct {
  num at[MOST_CONSTANTS];
} constants;

#define K(index) Value(k->at[index])
#define RESULT_K(index) Value(\result.at[index])

/*@ logic Problem TheProblem(instance *in) = ProblemOf(&in->erm.problem);
    logic Vec ThePoint(instance *in) = Coords(in->erm.point);
    logic real TheEpsilon(instance *in) = Value(in->erm.epsilon);
    logic Sample TheSample(instance *in) =
      SampleOf(CountList(in->erm.counts, Size(in->erm.problem.weights)));

    predicate PointFormed(instance *in) =
      \valid_read(in) && ProblemFormed(&in->erm.problem) &&
      Size(in->erm.point) == in->erm.problem.space.dim;

    predicate ErmFormed(instance *in) =
      PointFormed(in) && SampleFormed(in->erm.counts, Size(in->erm.problem.weights));

    logic Vec TheWeights(instance *in) = Coords(in->variable.weights);
    logic Vec TheValues(instance *in) = Coords(in->variable.values);

    predicate VariableFormed(instance *in) =
      \valid_read(in) && 1 <= Size(in->variable.weights) == Size(in->variable.values); */
