#include "lower.h"
#include "../engine/decide.h"
#include "../propose/shortfall.h"
#include <math.h>

enum { SPARE_DIGITS = 22, MOST_RETREATS = 48, BALL_DEPTH = 64, MOST_CAREFUL_DEPTH = 4000 };

void counterexample_init(counterexample *c) {
  tosses_init(&c->tosses);
  mpq_init(c->distance);
}

void counterexample_clear(counterexample *c) {
  tosses_clear(&c->tosses);
  mpq_clear(c->distance);
}

/* The next decimal above p, with far more digits than `scale`, the part of p that matters. */
static void step_above(mpq_ptr p, rough scale) {
  mpz_t unit;
  mpz_init(unit);
  mpz_ui_pow_ui(unit, 10, SPARE_DIGITS + (unsigned long)fmaxl(0, -log10l(scale)));
  mpz_mul(mpq_numref(p), mpq_numref(p), unit);
  mpz_fdiv_q(mpq_numref(p), mpq_numref(p), mpq_denref(p));
  mpz_add_ui(mpq_numref(p), mpq_numref(p), 1);
  mpz_swap(mpq_denref(p), unit);
  mpq_canonicalize(p);
  mpz_clear(unit);
}

/* The share of heads at which the costly point has that risk: (2 + risk / m) / 4 for the coin, and
   the risk over the height 2 m distance / d for the code. */
static void share_for(mpq_ptr share, mpq_srcptr risk, const exact_goal *g, mpq_srcptr distance) {
  mpq_div(share, risk, goal_scale(g));
  if (mpq_sgn(distance) == 0) {
    mpz_addmul_ui(mpq_numref(share), mpq_denref(share), 2);
    mpq_div_2exp(share, share, 2);
    return;
  }
  mpq_mul(share, share, g->dim);
  mpq_div(share, share, distance);
  mpq_div_2exp(share, share, 1);
}

/* The problem is built for `aim`, and checked against g. Unknown: too deep for MPFR. */
static truth confirm(const exact_goal *g, const exact_goal *aim, counterexample *c) {
  exact_tosses *t = &c->tosses;
  share_for(t->p, aim->excess, g, c->distance);
  step_above(t->p, rough_ratio(g->excess, goal_scale(g)));
  share_for(t->k, aim->slack, g, c->distance);
  mpq_mul(t->k, t->k, t->n);
  /* If the count uses up the slack to the last bit, only fractions can tell. */
  const checker *careful = is_whole(t->k) ? &checker_exact : &checker_mpfr;
  mpz_fdiv_q(mpq_numref(t->k), mpq_numref(t->k), mpq_denref(t->k));
  mpz_set_ui(mpq_denref(t->k), 1);
  if (mpq_cmp_ui(t->p, 1, 1) > 0) return NO;
  widen_exponents(); /* a code has more corners than MPFR's usual exponents can count */
  const int depth = estimate_depth(rough_flipped(rough_tosses_of(t)), 1e-20) + BALL_DEPTH;
  if (depth > FRACTION_MOST_DEPTH) return UNKNOWN;
  if (fastest_checker()->fools(g, t, c->distance, (effort){16, depth})) return YES;
  if (depth > MOST_CAREFUL_DEPTH) return UNKNOWN;
  return careful->fools(g, t, c->distance, (effort){64, depth}) ? YES : NO;
}

bool counterexample_check(const exact_goal *g, counterexample *c) {
  return confirm(g, g, c) == YES;
}

/* An estimate can err in its last digits, or on a tie, so smaller sizes are tried in turn. */
static rough confirm_near(const exact_goal *g, const exact_goal *aim, shortfall proposed,
                          counterexample *c) {
  set_whole(c->distance, proposed.distance, MPFR_RNDN);
  rough n = proposed.samples, step = fmaxl(1, ldexpl(n, -56));
  if (n > 0x1p62L) n -= step = ldexpl(n, -30); /* the estimate cannot follow the sawtooth */
  for (int retreat = 0; retreat < MOST_RETREATS && n >= 1; retreat++) {
    set_whole(c->tosses.n, n, MPFR_RNDD);
    const truth fails = confirm(g, aim, c);
    if (fails == YES) return n;
    if (fails == UNKNOWN) break;
    n -= step;
    step *= retreat < 4 ? 1 : 16;
  }
  mpq_set_ui(c->tosses.n, 0, 1);
  return 0;
}

/* Near its median a long tail has a deep fraction, which only the hardware climbs quickly. */
static bool needs_margin(rough_goal g) {
  const rough gap = g.excess - g.slack;
  return fabsl(g.delta - 0.5L) < 0.24L && gap > 1e-12L && gap < 1e-4L;
}

/* Adds m 2^-48 to the excess and takes it from the slack: room for the hardware's rounding. */
static void leave_margin(exact_goal *aim) {
  mpq_t margin;
  mpq_init(margin);
  mpq_div_2exp(margin, goal_scale(aim), 48);
  mpq_add(aim->excess, aim->excess, margin);
  if (mpq_cmp(margin, aim->slack) > 0) mpq_set(margin, aim->slack);
  mpq_sub(aim->slack, aim->slack, margin);
  mpq_clear(margin);
}

void largest_counterexample(const exact_goal *g, counterexample *c) {
  mpq_set_ui(c->tosses.n, 0, 1);
  if (goal_is_trivial(g)) return;
  exact_goal aim;
  goal_init_copy(&aim, g);
  const bool margin = needs_margin(rough_goal_of(g));
  if (margin) leave_margin(&aim);
  const rough_goal near = rough_goal_of(&aim);
  const shortfall coin = propose_coin(near, margin), code = propose_code(near, coin.samples);
  if (confirm_near(g, &aim, code, c) <= coin.samples && confirm_near(g, &aim, coin, c) == 0)
    confirm_near(g, &aim, propose_code(near, 0), c);
  goal_clear(&aim);
}
