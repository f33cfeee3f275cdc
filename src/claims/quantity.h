/* The suprema of the paper, each on its own, as the engine offers them. */
#pragma once
#include "../../specs/definitions/drawn.acsl"
#include "../../specs/definitions/rademacher.acsl"
#include "../../specs/definitions/rep.acsl"
#include "../problem/bracket.h"
#include "instance.h"

typedef struct {
  mask known;
  bracket value;
} measurement;

// clang-format off
#define MEASURES(m, real) ((m).known ==> Between((m).value, real))
// clang-format on

/*@ requires SizesFormed(in); assigns \nothing;
    ensures MEASURES(\result,
      Rad(Primal(&in->sizes.space.norm), in->sizes.space.dim, in->samples)); */
PROVED measurement measure_rad(const instance *in);

/*@ requires SizesFormed(in); assigns \nothing;
    ensures MEASURES(\result,
      RadInverse(Primal(&in->sizes.space.norm), in->sizes.space.dim, Value(in->sizes.epsilon))); */
PROVED measurement measure_rad_inverse(const instance *in);

/*@ requires ErmFormed(in); assigns \nothing;
    ensures MEASURES(\result, SampleRad(Norm(TheProblem(in)), Dim(TheProblem(in)),
                                        Drawn(Subgradients(TheProblem(in)), TheSample(in)))); */
PROVED measurement measure_sample_rad(const instance *in);

/*@ requires ErmFormed(in); assigns \nothing;
    ensures MEASURES(\result, Rep(TheProblem(in), TheSample(in))); */
PROVED measurement measure_rep(const instance *in);
