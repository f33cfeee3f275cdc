#include "exact.h"

static const struct {
  const char *name, *printed[2];
} numbers[PLAN_NUMBERS] = {
#define NUMBER(NAME, name, first, second) {name, {first, second}},
#include "../bounds/plan.def"
#undef NUMBER
};

void goal_init(exact_goal *g) {
  g->norm = NORM_L2;
  mpq_inits(g->exponent, g->dim, g->lipschitz, g->bound, g->slack, g->excess, g->delta, NULL);
  mpq_set_ui(g->dim, 1, 1);
  mpq_set_ui(g->lipschitz, 1, 1);
  mpq_set_ui(g->bound, 1, 1);
  mpq_set_ui(g->delta, 1, 4);
}

void goal_init_copy(exact_goal *g, const exact_goal *from) {
  goal_init(g);
  g->norm = from->norm;
  mpq_set(g->exponent, from->exponent), mpq_set(g->dim, from->dim);
  mpq_set(g->lipschitz, from->lipschitz), mpq_set(g->bound, from->bound);
  mpq_set(g->slack, from->slack), mpq_set(g->excess, from->excess), mpq_set(g->delta, from->delta);
}

void goal_clear(exact_goal *g) {
  mpq_clears(g->exponent, g->dim, g->lipschitz, g->bound, g->slack, g->excess, g->delta, NULL);
}

mpq_srcptr goal_scale(const exact_goal *g) {
  return mpq_cmp(g->bound, g->lipschitz) < 0 ? g->bound : g->lipschitz;
}

bool goal_is_trivial(const exact_goal *g) {
  mpq_t most;
  mpq_init(most);
  mpq_mul_2exp(most, goal_scale(g), 1);
  const bool trivial = mpq_cmp(most, g->excess) <= 0;
  mpq_clear(most);
  return trivial;
}

void tosses_init(exact_tosses *t) { mpq_inits(t->n, t->k, t->p, NULL); }
void tosses_clear(exact_tosses *t) { mpq_clears(t->n, t->k, t->p, NULL); }

void differences_init(differences *d, const exact_tosses *t) {
  mpq_inits(d->rest, d->q, d->gap, NULL);
  mpq_sub(d->rest, t->n, t->k);
  mpq_set_ui(d->q, 1, 1);
  mpq_sub(d->q, d->q, t->p);
  mpq_mul(d->gap, t->n, t->p);
  mpq_sub(d->gap, t->k, d->gap);
}

void differences_clear(differences *d) { mpq_clears(d->rest, d->q, d->gap, NULL); }

void plan_init(exact_plan *plan, int theorem) {
  plan->theorem = theorem;
  for (int i = 0; i < PLAN_NUMBERS; i++) {
    const char *printed = numbers[i].printed[theorem - 1];
    mpq_init(plan->at[i]);
    mpq_set_str(plan->at[i], printed ? printed : "1", 10);
  }
}

void plan_clear(exact_plan *plan) {
  for (int i = 0; i < PLAN_NUMBERS; i++) mpq_clear(plan->at[i]);
}

int plan_steps(const exact_plan *plan) { return plan->theorem == 1 ? PLAN_1_STEPS : PLAN_2_STEPS; }

const char *plan_number_name(int theorem, plan_number number) {
  return numbers[number].printed[theorem - 1] ? numbers[number].name : NULL;
}

void widen_exponents(void) {
  mpfr_set_emin(mpfr_get_emin_min());
  mpfr_set_emax(mpfr_get_emax_max());
}

void wide_init(wide *w) {
  enum { BITS = 256 };
  widen_exponents();
  mpfr_inits2(BITS, w->lo, w->hi, NULL);
  mpfr_set_inf(w->lo, -1);
  mpfr_set_inf(w->hi, 1);
}

void wide_clear(wide *w) { mpfr_clears(w->lo, w->hi, NULL); }

bool is_whole(mpq_srcptr q) { return mpz_cmp_ui(mpq_denref(q), 1) == 0; }
