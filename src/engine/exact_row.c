#include "exact_row.h"
#include "memory.h"
#include <mpfr.h>

enum { MOST_LONG_NUMBERS = 1 << 18, LONGEST_SHORT_BITS = 256 };

void row_drop_surds(batch *b) {
  for (int i = 0; b->surds && i <= b->at.width; i++) mpq_clear(b->surds + i);
  free(b->surds);
  b->surds = NULL;
}

void row_set_radicand(batch *b, mpq_srcptr radicand) {
  row_drop_surds(b);
  b->surds = zeroed((size_t)b->at.width + 1, sizeof *b->surds);
  for (int i = 0; i <= b->at.width; i++) mpq_init(b->surds + i);
  mpq_set(radicand_of(b), radicand);
}

void row_copy(batch *to, int start, const batch *from, int first, int count) {
  if (from->surds && !(to->surds && mpq_equal(radicand_of(to), radicand_of(from))))
    row_set_radicand(to, radicand_of(from));
  for (int i = 0; i < count; i++) {
    mpq_set(to->rationals + start + i, from->rationals + first + i);
    if (from->surds) mpq_set(to->surds + start + i, from->surds + first + i);
    if (to->surds && !from->surds) mpq_set_ui(to->surds + start + i, 0, 1);
  }
}

double row_estimate(const batch *b, int at) {
  if (!b->surds || mpq_sgn(b->surds + at) == 0) return mpq_get_d(b->rationals + at);
  MPFR_DECL_INIT(value, 256); /* the two terms may nearly cancel */
  mpfr_set_q(value, radicand_of(b), MPFR_RNDN);
  mpfr_sqrt(value, value, MPFR_RNDN);
  mpfr_mul_q(value, value, b->surds + at, MPFR_RNDN);
  mpfr_add_q(value, value, b->rationals + at, MPFR_RNDN);
  return mpfr_get_d(value, MPFR_RNDN);
}

double *row_estimates(const batch *b, int first, int count) {
  double *near = zeroed((size_t)count, sizeof *near);
  for (int i = 0; i < count; i++) near[i] = row_estimate(b, first + i);
  return near;
}

bool row_is_long(const batch *b) {
  if (!b->rationals || b->shape.family != FAMILY_ERM || b->at.width > MOST_LONG_NUMBERS)
    return false;
  bool found = b->surds;
  for (int i = 0; i < b->shape.dim && !found; i++)
    found = mpz_sizeinbase(mpq_denref(b->rationals + b->at.minimizer + i), 2) > LONGEST_SHORT_BITS;
  return found;
}
