/* The worst near-minimiser of any population, by a search in doubles: docs/simulate.md. */
#pragma once
#include "level.h"
#include "resample.h"
#include "subject.h"

typedef struct {
  level level;
  sampler sampler;
  double allowed; /* the slack */
  /* Suspects are points at the level. They serve every trial. */
  int room, suspects;
  double *points;
  double *rises; /* `room` numbers an outcome: its loss at each suspect, less that at x* */
} search;

/* The population and the minimiser must outlive it. If the plan's watcher stops it, so will the
   trials. */
void search_init(search *s, const population *p, const double *minimizer, const exact_goal *goal,
                 const trial_plan *plan);
void search_clear(search *s);

bool search_finds(const search *s, const double *shares);

subject search_subject(const search *s, const exact_goal *goal);
