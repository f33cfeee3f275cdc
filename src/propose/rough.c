#include "rough.h"
#include "../engine/checker.h"
#include <float.h>
#include <stdlib.h>

rough rough_of(mpq_srcptr q) {
  if (mpz_fits_slong_p(mpq_numref(q)) && mpz_fits_slong_p(mpq_denref(q)))
    return (rough)mpz_get_si(mpq_numref(q)) / (rough)mpz_get_si(mpq_denref(q));
  MPFR_DECL_INIT(x, LDBL_MANT_DIG);
  mpfr_set_q(x, q, MPFR_RNDN);
  return mpfr_get_ld(x, MPFR_RNDN);
}

rough rough_ratio(mpq_srcptr a, mpq_srcptr b) {
  mpq_t ratio;
  mpq_init(ratio);
  mpq_div(ratio, a, b);
  const rough x = rough_of(ratio);
  mpq_clear(ratio);
  return x;
}

rough_tosses rough_tosses_of(const exact_tosses *t) {
  differences d;
  differences_init(&d, t);
  const rough_tosses found = {rough_of(t->n),   rough_of(t->k), rough_of(t->p),
                              rough_of(d.rest), rough_of(d.q),  rough_of(d.gap)};
  differences_clear(&d);
  return found;
}

void set_rounded(mpq_ptr q, rough x, int digits, mpfr_rnd_t direction) {
  char text[64];
  MPFR_DECL_INIT(value, LDBL_MANT_DIG);
  mpfr_set_ld(value, x, MPFR_RNDN);
  mpfr_exp_t point;
  mpfr_get_str(text, &point, 10, (size_t)digits, value, direction);
  mpq_set_ui(q, 0, 1);
  if (mpz_set_str(mpq_numref(q), text, 10) != 0) return;
  mpz_ui_pow_ui(mpq_denref(q), 10, (unsigned long)labs(point - digits));
  if (point > digits) {
    mpz_mul(mpq_numref(q), mpq_numref(q), mpq_denref(q));
    mpz_set_ui(mpq_denref(q), 1);
  }
  mpq_canonicalize(q);
}

void set_whole(mpq_ptr q, rough x, mpfr_rnd_t direction) {
  MPFR_DECL_INIT(value, LDBL_MANT_DIG);
  mpfr_set_ld(value, x, MPFR_RNDN);
  mpq_set_ui(q, 0, 1);
  mpfr_get_z(mpq_numref(q), value, direction);
}

rough_goal rough_goal_of(const exact_goal *g) {
  mpq_srcptr m = goal_scale(g);
  return (rough_goal){.dim = rough_of(g->dim),
                      .lipschitz = rough_ratio(g->lipschitz, m),
                      .slack = rough_ratio(g->slack, m),
                      .excess = rough_ratio(g->excess, m),
                      .delta = rough_of(g->delta),
                      .rad_rate = checker_mpfr.rad_rate(g).hi,
                      .euclidean = g->norm == NORM_L2};
}
