#include "lower.h"
#include "../engine/decide.h"
#include "../propose/shortfall.h"
#include <math.h>

enum { SPARE_DIGITS = 22, MOST_RETREATS = 48, BALL_DEPTH = 64 };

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

bool counterexample_check(const exact_goal *g, counterexample *c) {
  exact_tosses *t = &c->tosses;
  share_for(t->p, g->excess, g, c->distance);
  step_above(t->p, rough_ratio(g->excess, goal_scale(g)));
  share_for(t->k, g->slack, g, c->distance);
  mpq_mul(t->k, t->k, t->n);
  /* If the count uses up the slack to the last bit, only fractions can tell. */
  const checker *careful = is_whole(t->k) ? &checker_exact : &checker_mpfr;
  mpz_fdiv_q(mpq_numref(t->k), mpq_numref(t->k), mpq_denref(t->k));
  mpz_set_ui(mpq_denref(t->k), 1);
  if (mpq_cmp_ui(t->p, 1, 1) > 0) return false;
  wide range; /* a code has more corners than MPFR's usual exponents can count */
  wide_init(&range);
  wide_clear(&range);
  const int depth = estimate_depth(rough_flipped(rough_tosses_of(t)), 1e-20) + BALL_DEPTH;
  return fastest_checker()->fools(g, t, c->distance, (effort){16, depth}) ||
         careful->fools(g, t, c->distance, (effort){64, depth});
}

/* An estimate can err in its last digits, or on a tie, so smaller sizes are tried in turn. */
static rough confirm_near(const exact_goal *g, shortfall proposed, counterexample *c) {
  set_whole(c->distance, proposed.distance, MPFR_RNDN);
  rough n = proposed.samples, step = fmaxl(1, ldexpl(n, -56));
  for (int retreat = 0; retreat < MOST_RETREATS && n >= 1; retreat++) {
    set_whole(c->tosses.n, n, MPFR_RNDD);
    if (counterexample_check(g, c)) return n;
    n -= step;
    step *= retreat < 4 ? 1 : 16;
  }
  mpq_set_ui(c->tosses.n, 0, 1);
  return 0;
}

void largest_counterexample(const exact_goal *g, counterexample *c) {
  mpq_set_ui(c->tosses.n, 0, 1);
  if (goal_is_trivial(g)) return;
  const rough_goal rough_one = rough_goal_of(g);
  const shortfall coin = propose_coin(rough_one), code = propose_code(rough_one, coin.samples);
  if (confirm_near(g, code, c) <= coin.samples) confirm_near(g, coin, c);
}
