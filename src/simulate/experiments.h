/* The experiments on the built-in problems: docs/simulate.md. */
#pragma once
#include "curve.h"

typedef struct {
  int count;
  mpq_srcptr at; /* in increasing order */
} numbers;

/* The slack is epsilon and the excess 40 epsilon, as in the paper. */
typedef struct {
  numbers dims, epsilons;
  mpq_srcptr delta;
  sample_sizes *sizes;
  const trial_plan *plan;
} experiment_setting;

/* It sweeps each list at the middle of the other. */
void study_law(findings *out, const experiment_setting *setting);

/* For one dimension. */
void study_separation(findings *out, const experiment_setting *setting);

/* For one epsilon of at most 1/1000, and at most MOST_REGULARISED_DIMS dimensions. */
enum { MOST_REGULARISED_DIMS = 4 };
void study_regularised(findings *out, const experiment_setting *setting);

/* For one epsilon, which is the level of Rad. */
void study_rademacher(findings *out, const experiment_setting *setting);
