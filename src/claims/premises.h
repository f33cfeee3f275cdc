/* The premises that several claims share. */
#pragma once
#include "../../specs/definitions/bregman.acsl"
#include "instance.h"

/* The evaluation of x on a sample, with the verdict on the premises. */
typedef struct {
  answer premises;
  evaluation at;
  vector frequencies;
  num empirical_excess;
} erm_view;

typedef struct {
  erm_view erm;
  vector empirical_gradient;
} euclidean_view;

/*@ predicate Views(erm_view v, instance *in) =
      Evaluates(v.at, TheProblem(in), ThePoint(in)) &&
      Weighs(Coords(v.frequencies), TheSample(in), Outcomes(TheProblem(in))) &&
      Value(v.empirical_excess) == EmpiricalExcess(TheProblem(in), TheSample(in), ThePoint(in)); */

/*@ requires ErmFormed(in); assigns \nothing;
    ensures Views(\result.erm, in);
    ensures Coords(\result.empirical_gradient) == EmpiricalGradient(TheProblem(in), TheSample(in));
    ensures Size(\result.empirical_gradient) == Dim(TheProblem(in));
    ensures DECIDES(\result.erm.premises,
                    EuclideanPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in),
                                      Value(erm_slack))); */
PROVED euclidean_view euclidean_premises(const instance *in, num erm_slack);

/*@ requires ErmFormed(in) && HintsFormed(&in->erm.rep, &in->erm.problem); assigns \nothing;
    ensures Views(\result, in);
    ensures DECIDES(\result.premises,
                    GeneralPremises(TheProblem(in), TheSample(in), ThePoint(in), TheEpsilon(in),
                                    Value(erm_slack), Value(rep_bound))); */
PROVED erm_view general_premises(const instance *in, num erm_slack, num rep_bound);
