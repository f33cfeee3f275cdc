/* The worst near-minimiser of any population, by a search in doubles: docs/simulate.md. */
#pragma once
#include "level.h"
#include "resample.h"
#include "screen.h"
#include "subject.h"

typedef struct {
  level level;
  sampler sampler;
  double allowed; /* the slack */
  /* Suspects are points at the level. They serve every trial. */
  int room, suspects;
  double *points;
  screen screen;
} erm_search;

/* The population and the minimiser must outlive it. If the plan's watcher stops it, so will the
   trials. */
void erm_search_init(erm_search *s, const population *p, const double *minimizer,
                     const exact_goal *goal, const trial_plan *plan);
void erm_search_clear(erm_search *s);

bool erm_search_finds(const erm_search *s, const double *shares);

subject erm_search_subject(const erm_search *s, const exact_goal *goal);
