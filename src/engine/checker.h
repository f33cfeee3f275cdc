/* The proved functions of src/bounds/, compiled on one back end. An argument that does not meet
   their preconditions, such as a count that is not whole, confirms nothing and encloses nothing. */
#pragma once
#include "../bounds/effort.h"
#include "../bounds/route.h"
#include "../num/source.h"
#include "exact.h"

typedef enum { AT_LEAST, AT_MOST } tail_side;
typedef enum { UNKNOWN, YES, NO } truth;

typedef struct {
  bool (*certifies)(const exact_goal *g, route by, mpq_srcptr n0, mpq_srcptr gamma,
                    mpq_srcptr risk);
  /* By the code of that distance; or by the coin, if it is 0. */
  bool (*fools)(const exact_goal *g, const exact_tosses *t, mpq_srcptr distance, effort e);

  /* Whether Rad(K, n) < level; and an upper bound of Rad(K, n). */
  truth (*rad_below)(const exact_goal *g, mpq_srcptr n, mpq_srcptr level, int anchor, wide *most);
  enclosure (*rad_rate)(const exact_goal *g);

  /* The n0 of a plan, without its inverse of Rad. */
  void (*samples)(const exact_plan *plan, const exact_goal *g, mpq_srcptr epsilon, wide *n0);
  /* Fills in the factor of each step. */
  bool (*plan_works)(const exact_plan *plan, enclosure *factors);

  void (*tail)(const exact_tosses *t, tail_side side, effort e, wide *probability);
  /* Term by term, for n and k that fit an int. */
  void (*summed_tail)(const exact_tosses *t, tail_side side, wide *probability);
  void (*tail_bounds)(const exact_tosses *t, tail_side side, wide *bernstein, wide *chernoff);
} checker;

extern const checker checker_avx2, checker_portable, checker_mpfr, checker_exact;
