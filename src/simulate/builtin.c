#include "builtin.h"
#include "../io/rational.h"
#include <string.h>

static const char *const NAMES[BUILTINS] = {"coin", "feldman", "linear"};

builtin_kind builtin_named(const char *name) {
  builtin_kind kind = 0;
  while (kind < BUILTINS && strcmp(NAMES[kind], name) != 0) kind++;
  return kind;
}

const char *builtin_name(builtin_kind kind) { return NAMES[kind]; }

void builtin_usual_goal(exact_goal *goal) {
  goal_init(goal);
  rational_read(goal->slack, "0.002");
  rational_read(goal->excess, "0.08");
}

void builtin_bias(const builtin *f, mpq_ptr bias) {
  mpq_mul_2exp(bias, f->chance, 1);
  mpz_sub(mpq_numref(bias), mpq_numref(bias), mpq_denref(bias));
}

void builtin_set_bias(builtin *f, mpq_srcptr bias) {
  mpq_set(f->chance, bias);
  mpz_add(mpq_numref(f->chance), mpq_numref(f->chance), mpq_denref(f->chance));
  mpq_div_2exp(f->chance, f->chance, 1);
}

void hinge_height(const builtin *f, mpq_ptr height) {
  mpq_set_ui(height, 1, HINGE_PARTS);
  mpq_mul(height, height, f->goal.lipschitz);
}

/* Two caps of depth 1/10 are disjoint if their centres have an inner product of at most 0.62. The
   axes give 2d such centres, and a spherical code (1 - 0.62^2)^(-d/2) > 2^(d/3). */
hinge_count builtin_hinges(const builtin *f) {
  enum { FIRST_CODE = 18 };
  const long d = mpz_get_si(mpq_numref(f->goal.dim));
  return d < FIRST_CODE ? (hinge_count){2 * d, 0} : (hinge_count){1, d / 3};
}

/* L is the least whole number that makes a hinge as high as `cost`. */
static void fit_hinges(builtin *f, mpq_srcptr cost) {
  mpz_ptr steepness = mpq_numref(f->goal.lipschitz);
  mpz_mul_ui(steepness, mpq_numref(cost), HINGE_PARTS);
  mpz_cdiv_q(steepness, steepness, mpq_denref(cost));
  hinge_height(f, f->chance);
  mpq_div(f->chance, cost, f->chance);
}

const char *builtin_init(builtin *f, builtin_kind kind, const exact_goal *goal) {
  f->kind = kind;
  goal_init(&f->goal);
  if (kind != BUILTIN_COIN) mpq_set(f->goal.dim, goal->dim);
  mpq_set(f->goal.slack, goal->slack), mpq_set(f->goal.excess, goal->excess);
  mpq_set(f->goal.delta, goal->delta);
  mpq_t cost; /* of the worst point: the less it is above the excess, the harder it is to see */
  mpq_inits(f->chance, cost, NULL);
  mpq_set_ui(cost, 101, 100);
  mpq_mul(cost, cost, goal->excess);
  const bool possible = mpq_cmp_ui(cost, kind == BUILTIN_FELDMAN ? 1 : 2, 1) <= 0;
  if (kind == BUILTIN_FELDMAN) {
    fit_hinges(f, cost);
  } else {
    mpq_div_2exp(cost, cost, 1);
    /* With room to turn, the equator is the nearest costly place. */
    const bool turns = mpq_cmp_ui(f->goal.dim, 1, 1) > 0 && mpq_cmp_ui(goal->excess, 1, 1) <= 0;
    builtin_set_bias(f, turns ? goal->excess : cost);
  }
  mpq_clear(cost);
  if (possible) return NULL;
  return kind == BUILTIN_FELDMAN ? "the excess, or 40 times --epsilon, must be at most 0.99"
                                 : "the excess, or 40 times --epsilon, must be at most 1.98";
}

void builtin_clear(builtin *f) {
  goal_clear(&f->goal);
  mpq_clear(f->chance);
}

void builtin_print(FILE *out, const builtin *f) {
  const hinge_count hinges = builtin_hinges(f);
  mpq_t number;
  mpq_init(number);
  if (f->kind == BUILTIN_FELDMAN) {
    rational_print(out, "Feldman's construction in dimension ", f->goal.dim, ": ");
    fprintf(out, "%s%ld hinges", hinges.doublings ? "2^" : "",
            hinges.doublings ? hinges.doublings : hinges.factor);
    hinge_height(f, number);
    rational_print(out, " of height ", number, ",\n");
    rational_print(out, "each on with probability ", f->chance, ".\n");
  } else {
    if (f->kind == BUILTIN_COIN)
      fputs("The biased coin: the loss is x or -x on [-1, 1], by a sign", out);
    else
      rational_print(out, "Linear losses in dimension ", f->goal.dim,
                     ": the gradient is a unit vector of independent signs");
    builtin_bias(f, number);
    rational_print(out, " of mean ", number, ".\n");
  }
  mpq_clear(number);
}
