#include "tail.h"
#include "../engine/decide.h"
#include "../propose/rough.h"

enum { MOST_SUMMED = 200 }; /* past it the continued fraction is faster */

static bool has_twelve_digits(const wide *w) {
  MPFR_DECL_INIT(width, 53);
  mpfr_sub(width, w->hi, w->lo, MPFR_RNDU);
  mpfr_mul_2ui(width, width, 40, MPFR_RNDU);
  return mpfr_lessequal_p(width, w->lo);
}

bool binomial_tail(const exact_tosses *t, tail_side side, wide *probability) {
  const bool sure = side == AT_LEAST ? mpq_sgn(t->k) <= 0 : mpq_cmp(t->k, t->n) >= 0;
  if (!sure && mpq_cmp_ui(t->n, MOST_SUMMED, 1) <= 0) {
    fastest_checker()->summed_tail(t, side, probability);
    if (has_twelve_digits(probability)) return true;
  }
  const rough_tosses near = rough_tosses_of(t);
  const int depth = estimate_depth(side == AT_MOST ? rough_flipped(near) : near, 1e-14);
  const checker *const ladder[] = {fastest_checker(), &checker_mpfr, &checker_exact};
  const int rungs = depth > FRACTION_MOST_DEPTH ? 1 : 3;
  for (int rung = 0; rung < rungs; rung++) {
    ladder[rung]->tail(t, side, (effort){16 << 2 * rung, depth + 2 * rung}, probability);
    if (has_twelve_digits(probability)) return true;
  }
  return false;
}
