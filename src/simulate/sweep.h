/* The sample size at which failure falls to delta, along a sweep of d or of epsilon. */
#pragma once
#include "experiments.h"

/* The hardest member for the paper's slack and excess. Clear it, even after a flaw. */
void paper_builtin(findings *out, builtin *f, builtin_kind kind, mpq_srcptr dim, mpq_srcptr epsilon,
                   mpq_srcptr delta);

enum { SWEEP_LEAST_POINTS = 3, SWEEP_MOST_LINES = 3 };

typedef struct {
  const char *heading, *title;
  builtin_kind kind;
  criterion judged;
  bool fair;  /* each hinge is on half the time */
  int theory; /* the exponent to expect */
} sweep_line;

typedef struct {
  bool of_dim;
  int count;
  sweep_line lines[SWEEP_MOST_LINES];
} sweep;

/* Adds a panel, a fit for each line, and rows: the dimension, epsilon, each line's count, and the
   lower, certified and paper's counts. */
void run_sweep(findings *out, const sweep *plan, const experiment_setting *setting);

/* The headings, and what the numbers mean. */
void introduce_sweep(findings *out, const sweep *plan, const experiment_setting *setting);
