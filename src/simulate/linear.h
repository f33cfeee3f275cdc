/* The worst near-minimiser of the linear family, exactly: docs/simulate.md. */
#pragma once
#include "builtin.h"
#include "trials.h"

/* They keep the sums below within their types. */
#define LINEAR_MOST_DIM "1e5"
#define LINEAR_MOST_SAMPLES INT64_C(10000000000)

/* With S_i the sum of the sample's signs in coordinate i: */
typedef struct {
  int64_t along;   /* the sum of the S_i */
  __int128 across; /* d times the sum of their squares, less the square of their sum */
} sign_sums;

/* A sample fails if reach * along - allowed < sqrt(width * across), or if both sums are 0. */
typedef struct {
  bool can_fail;
  mpq_t reach, allowed, width;
  double near_reach, near_allowed, near_width;
} linear_rule;

void linear_rule_init(linear_rule *rule, const builtin *f, int64_t samples);
void linear_rule_clear(linear_rule *rule);
bool linear_fails(const linear_rule *rule, sign_sums sums);

int64_t linear_trials(const builtin *f, int64_t samples, const trial_plan *plan, uint64_t stream);
