/* The exact arguments of src/bounds/, and its results at any magnitude. */
#pragma once
#include "../bounds/plan_numbers.h"
#include "../problem/kinds.h"
#include <gmp.h>
#include <stdbool.h>
#include <stdio.h>

#include <mpfr.h>

/* Every problem on the unit ball of a norm, and what counts as success. */
typedef struct {
  norm_kind norm;
  mpq_t exponent, dim, lipschitz, bound, slack, excess, delta;
} exact_goal;

typedef struct {
  mpq_t n, k, p;
} exact_tosses;

/* n - k, 1 - p and k - n p, which would cancel if they were taken after rounding. */
typedef struct {
  mpq_t rest, q, gap;
} differences;

typedef struct {
  int theorem;
  mpq_t at[PLAN_NUMBERS];
} exact_plan;

/* An enclosure that keeps its digits far outside the range of doubles. */
typedef struct {
  mpfr_t lo, hi;
} wide;

/* Theorem 1's setting, in dimension 1, with no slack and no excess. */
void goal_init(exact_goal *g);
void goal_init_copy(exact_goal *g, const exact_goal *from);
void goal_clear(exact_goal *g);

/* min(c, L), and whether the excess is at least twice that, so that nothing can fail. */
mpq_srcptr goal_scale(const exact_goal *g);
bool goal_is_trivial(const exact_goal *g);

void tosses_init(exact_tosses *t);
void tosses_clear(exact_tosses *t);

void differences_init(differences *d, const exact_tosses *t);
void differences_clear(differences *d);

/* With the paper's numbers, and 1 for those that the theorem does not have. */
void plan_init(exact_plan *plan, int theorem);
void plan_clear(exact_plan *plan);
int plan_steps(const exact_plan *plan);

/* Null if the theorem has no such number. */
const char *plan_number_name(int theorem, plan_number number);

/* Gives this thread MPFR's widest range of exponents, from now on. */
void widen_exponents(void);

/* The whole line. It also widens the exponents. */
void wide_init(wide *w);
void wide_clear(wide *w);

bool is_whole(mpq_srcptr q);
