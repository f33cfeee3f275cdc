/* Between exact numbers and the long doubles that steer a search. */
#pragma once
#include "../engine/exact.h"
#include "binomial.h"

rough rough_of(mpq_srcptr q);
rough rough_ratio(mpq_srcptr a, mpq_srcptr b);
rough_tosses rough_tosses_of(const exact_tosses *t);

/* A finite x, rounded to so many significant decimal digits. */
void set_rounded(mpq_ptr q, rough x, int digits, mpfr_rnd_t direction);
void set_whole(mpq_ptr q, rough x, mpfr_rnd_t direction);

/* A goal in units of min(c, L), so that a search does the same in any units. */
typedef struct {
  rough dim, lipschitz, slack, excess, delta;
  rough rad_rate;
  bool euclidean;
} rough_goal;

rough_goal rough_goal_of(const exact_goal *g);
