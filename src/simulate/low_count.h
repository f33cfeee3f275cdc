/* On the coin and on Feldman's construction, a sample fails exactly when the least of some binomial
   counts is at most a whole number. docs/simulate.md derives each such number. */
#pragma once
#include "builtin.h"
#include "trials.h"

/* What can go wrong. The last two are for Feldman's construction. */
typedef enum {
  WORST_ERM,          /* some near-minimiser has too much excess risk */
  REGULARISED_ERM,    /* the minimiser of F^ + |x - w|^2 / sqrt(n) has, where w tops a hinge */
  UNIFORM_CONVERGENCE /* F - F^ is above the excess somewhere */
} criterion;

typedef struct {
  hinge_count coins;
  int64_t tosses, most; /* below 0: nothing fails */
  mpq_srcptr chance;
} low_count;

low_count low_count_of(const builtin *f, criterion judged, int64_t samples);

bool low_count_fits(const low_count *event);
int64_t low_count_trials(const low_count *event, const trial_plan *plan, uint64_t stream);

/* From the proved binomial tail. */
void low_count_probability(const low_count *event, wide *probability);
