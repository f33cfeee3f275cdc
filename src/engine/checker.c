/* Compiled once for each back end, like backend.c. */
#include "checker.h"
#include "formulas.h"

static bool is_count(mpq_srcptr q, unsigned long least) {
  return is_whole(q) && mpq_cmp_ui(q, least, 1) >= 0;
}

static bool goal_formed(const exact_goal *g) {
  return is_count(g->dim, 1) && (g->norm != NORM_LP || mpq_cmp_ui(g->exponent, 1, 1) > 0);
}

static bool tosses_formed(const exact_tosses *t, effort e) {
  return is_count(t->n, 0) && is_whole(t->k) && mpq_sgn(t->p) >= 0 && mpq_cmp_ui(t->p, 1, 1) <= 0 &&
         e.anchor >= LEAST_ANCHOR && e.depth >= 1;
}

static goal load_goal(const exact_goal *g, norm *room) {
  *room = (norm){g->norm, num_of_rational(g->exponent)};
  return (goal){room,
                num_of_rational(g->dim),
                num_of_rational(g->lipschitz),
                num_of_rational(g->bound),
                num_of_rational(g->slack),
                num_of_rational(g->excess),
                num_of_rational(g->delta)};
}

static tosses load_tosses(const exact_tosses *t, tail_side side) {
  differences d;
  differences_init(&d, t);
  const tosses loaded = {num_of_rational(t->n),   num_of_rational(t->k), num_of_rational(t->p),
                         num_of_rational(d.rest), num_of_rational(d.q),  num_of_rational(d.gap)};
  differences_clear(&d);
  return side == AT_MOST ? tosses_flipped(loaded) : loaded;
}

static void export_bracket(bracket b, wide *to) {
  num_export_lower(b.low, to->lo);
  num_export_upper(b.high, to->hi);
}

static bool check_certificate(const exact_goal *g, route by, mpq_srcptr n0, mpq_srcptr gamma,
                              mpq_srcptr risk) {
  if (!goal_formed(g)) return false;
  norm room;
  const goal loaded = load_goal(g, &room);
  const num size = num_of_rational(n0), coarse = num_of_rational(gamma),
            share = num_of_rational(risk);
  const num_scope saved = num_begin();
  const bool certified = mask_lane(certifies(loaded, by, size, coarse, share), 0);
  num_end(saved);
  return certified;
}

static bool check_fooling(const exact_goal *g, const exact_tosses *t, mpq_srcptr distance,
                          effort e) {
  if (!goal_formed(g) || !tosses_formed(t, e) || !is_whole(distance)) return false;
  norm room;
  const goal loaded = load_goal(g, &room);
  const tosses sample = load_tosses(t, AT_LEAST);
  const num apart = num_of_rational(distance);
  const num_scope saved = num_begin();
  const mask fooled =
      mpq_sgn(distance) ? code_fools(loaded, sample, apart, e) : coin_fools(loaded, sample, e);
  num_end(saved);
  return mask_lane(fooled, 0);
}

static truth check_rad(const exact_goal *g, mpq_srcptr n, mpq_srcptr level, int anchor,
                       wide *most) {
  if (!goal_formed(g) || !is_count(n, 1) || anchor < LEAST_ANCHOR) return UNKNOWN;
  norm room;
  const goal loaded = load_goal(g, &room);
  const num size = num_of_rational(n), t = num_of_rational(level);
  const num_scope saved = num_begin();
  const bracket value = rad_of_counts(loaded.norm, loaded.dim, size, anchor);
  const answer below = bracket_lt(value, t);
  num_end(saved);
  export_bracket(value, most);
  return mask_lane(below.yes, 0) ? YES : mask_lane(below.no, 0) ? NO : UNKNOWN;
}

static enclosure enclose_rate(const exact_goal *g) {
  if (!goal_formed(g)) return num_enclosure(num_unknown(), 0);
  norm room;
  const goal loaded = load_goal(g, &room);
  const num_scope saved = num_begin();
  const num rate = rad_model_of(loaded.norm, loaded.dim).rate;
  num_end(saved);
  return num_enclosure(rate, 0);
}

static void enclose_samples(const exact_plan *plan, const exact_goal *g, mpq_srcptr epsilon,
                            wide *n0) {
  norm room;
  const goal on = load_goal(g, &room);
  const num eps = num_of_rational(epsilon);
  const terms k = {
      num_of_rational(plan->at[PLAN_NET_TERM]), num_of_rational(plan->at[PLAN_LOG_TERM]),
      num_of_rational(plan->at[PLAN_NOISE_TERM]), num_of_rational(plan->at[PLAN_ODDS])};
  const num_scope saved = num_begin();
  const num value = plan->theorem == 1
                        ? theorem_1_samples(on.dim, eps, k.net_term, k.log_term, k.noise_term)
                        : theorem_2_samples(on.dim, on.lipschitz, on.bound, eps, on.delta, k);
  num_end(saved);
  export_bracket(bracket_of(value), n0);
}

static bool check_plan(const exact_plan *plan, enclosure *factors) {
  void *mark = scratch_mark();
  vector k = vector_empty(PLAN_NUMBERS);
  for (int i = 0; i < PLAN_NUMBERS; i++) k = vector_append(k, num_of_rational(plan->at[i]));
  const int theorem = plan->theorem == 1 ? 1 : 2;
  const num_scope saved = num_begin();
  for (int step = 0; step < plan_steps(plan); step++)
    factors[step] = num_enclosure(step_factor(k, theorem, step), 0);
  const bool works = mask_lane(plan_works(k, theorem), 0);
  num_end(saved);
  scratch_release(mark);
  return works;
}

static void enclose_tail(const exact_tosses *t, tail_side side, effort e, wide *probability) {
  if (!tosses_formed(t, e)) return;
  const tosses loaded = load_tosses(t, side);
  const num_scope saved = num_begin();
  const bracket value = heads_at_least(loaded, e);
  num_end(saved);
  export_bracket(value, probability);
}

static void sum_tail(const exact_tosses *t, tail_side side, wide *probability) {
  mpz_srcptr n = mpq_numref(t->n), k = mpq_numref(t->k);
  if (!tosses_formed(t, (effort){LEAST_ANCHOR, 1}) || !mpz_fits_sint_p(n) || !mpz_fits_sint_p(k))
    return;
  const int count = (int)mpz_get_si(n), heads = (int)mpz_get_si(k);
  const num p = num_of_rational(t->p);
  void *mark = scratch_mark();
  const num_scope saved = num_begin();
  const tosses all = tosses_of(num_int(count), num_int(heads), p);
  const bracket value = few_heads_at_least(side == AT_MOST ? tosses_flipped(all) : all, count);
  num_end(saved);
  scratch_release(mark);
  export_bracket(value, probability);
}

static void enclose_tail_bounds(const exact_tosses *t, tail_side side, wide *bernstein,
                                wide *chernoff) {
  enum { TERMS = 32 };
  if (!tosses_formed(t, (effort){LEAST_ANCHOR, 1})) return;
  const tosses loaded = load_tosses(t, side);
  const num_scope saved = num_begin();
  const bracket first = heads_bernstein(loaded), second = heads_chernoff(loaded, TERMS);
  num_end(saved);
  export_bracket(first, bernstein);
  export_bracket(second, chernoff);
}

#define DEFINE_NAMED(name)                                                                         \
  const checker checker_##name = {check_certificate, check_fooling,   check_rad,                   \
                                  enclose_rate,      enclose_samples, check_plan,                  \
                                  enclose_tail,      sum_tail,        enclose_tail_bounds}
#define DEFINE_CHECKER(name) DEFINE_NAMED(name)
DEFINE_CHECKER(BACKEND_NAME);
