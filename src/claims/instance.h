/* What a statement is evaluated on. A statement reads the member of its own family only. */
#pragma once
#include "../problem/net.h"
#include "../problem/rep.h"
#include "../problem/sample.h"
#include "statement.h"

/* A problem, a sample of it, a point x and an accuracy. Rep's probe also serves a statement that
   speaks of a second vector. */
typedef struct {
  problem problem;
  vector point;
  num epsilon;
  const int *counts;
  rep_hints rep;
} erm_case;

/* A finite random variable, a range that it should lie in, and a level for a sum of its draws.
   As a lookup table it has a value for each sample, and `high` bounds the effect of one draw. */
typedef struct {
  vector weights, values;
  num low, high, level;
} variable;

/* The numbers in a formula for a sample size. This n is real, and can be huge. */
typedef struct {
  space space;
  num epsilon, samples;
} sizes;

typedef struct {
  erm_case erm;
  variable variable;
  cover cover; /* also of a problem's ball, where it may be empty */
  sizes sizes;
  int samples; /* the n of a probability */
  num delta;
} instance;

/* In the order of the statement's row in table.def. */
typedef struct {
  num at[MOST_CONSTANTS];
} constants;

#define K(index) Value(k->at[index])
#define RESULT_K(index) Value(\result.at[index])

/* For a statement that only weakens as its first `count` constants grow. */
/*@ requires \valid_read(k) && 0 <= count <= MOST_CONSTANTS; assigns \nothing;
    ensures \result ==> (count <= 0 || Value(best.at[0]) <= K(0)) &&
                        (count <= 1 || Value(best.at[1]) <= K(1)) &&
                        (count <= 2 || Value(best.at[2]) <= K(2)) &&
                        (count <= 3 || Value(best.at[3]) <= K(3)); */
PROVED mask constants_reach(const constants *k, constants best, int count);

#define WITHOUT_CONSTANTS(name)                                                                    \
  PROVED constants name##_printed(void) { return (constants){{num_unknown()}}; }                   \
  PROVED constants name##_best(void) { return name##_printed(); }                                  \
  PROVED mask name##_covered(const constants *k) { return (void)k, mask_of(true); }

/*@ logic Problem TheProblem(instance *in) = ProblemOf(&in->erm.problem);
    logic Vec ThePoint(instance *in) = Coords(in->erm.point);
    logic real TheEpsilon(instance *in) = Value(in->erm.epsilon);
    logic real TheDelta(instance *in) = Value(in->delta);
    logic Vec TheProbe(instance *in) = Coords(in->erm.rep.probe);
    logic Sample TheSample(instance *in) =
      SampleOf(CountList(in->erm.counts, Size(in->erm.problem.weights)));

    predicate PointFormed(instance *in) =
      \valid_read(in) && ProblemFormed(&in->erm.problem) &&
      Size(in->erm.point) == in->erm.problem.space.dim;

    predicate ErmFormed(instance *in) =
      PointFormed(in) && SampleFormed(in->erm.counts, Size(in->erm.problem.weights));

    predicate ProbeFormed(instance *in) = Size(in->erm.rep.probe) == in->erm.problem.space.dim;

    predicate SizesFormed(instance *in) =
      \valid_read(in) && SpaceFormed(&in->sizes.space) && 1 <= in->sizes.space.dim;

    logic Vec TheWeights(instance *in) = Coords(in->variable.weights);
    logic Vec TheValues(instance *in) = Coords(in->variable.values);

    predicate VariableFormed(instance *in) =
      \valid_read(in) && 1 <= Size(in->variable.weights) == Size(in->variable.values); */
