#include "rationals.h"
#include "../engine/memory.h"
#include <math.h>

mpq_ptr rationals_new(int count) {
  mpq_ptr u = zeroed((size_t)count, sizeof *u);
  for (int i = 0; i < count; i++) mpq_init(u + i);
  return u;
}

void rationals_free(mpq_ptr u, int count) {
  for (int i = 0; i < count; i++) mpq_clear(u + i);
  free(u);
}

void rationals_copy(mpq_ptr to, mpq_srcptr from, int count) {
  for (int i = 0; i < count; i++) mpq_set(to + i, from + i);
}

void rationals_zero(mpq_ptr u, int count) {
  for (int i = 0; i < count; i++) mpq_set_ui(u + i, 0, 1);
}

bool rationals_equal(mpq_srcptr u, mpq_srcptr v, int count) {
  int i = 0;
  while (i < count && mpq_equal(u + i, v + i)) i++;
  return i == count;
}

bool rationals_are_zero(mpq_srcptr u, int count) {
  int i = 0;
  while (i < count && mpq_sgn(u + i) == 0) i++;
  return i == count;
}

void rationals_add_scaled(mpq_ptr u, mpq_srcptr a, mpq_srcptr v, int count) {
  mpq_t term;
  mpq_init(term);
  for (int i = 0; i < count && mpq_sgn(a) != 0; i++) {
    if (mpq_sgn(v + i) == 0) continue;
    mpq_mul(term, a, v + i);
    mpq_add(u + i, u + i, term);
  }
  mpq_clear(term);
}

void rationals_affine(mpq_ptr sum, mpq_srcptr offset, mpq_srcptr u, mpq_srcptr v, int count) {
  mpq_set(sum, offset);
  for (int i = 0; i < count; i++) rationals_add_scaled(sum, u + i, v + i, 1);
}

/* The first convergent of its continued fraction that is near enough. */
void set_simplest(mpq_ptr q, double x, double tolerance) {
  long double top[] = {0, 1}, bottom[] = {1, 0}, rest = x;
  mpq_set_d(q, x);
  while (true) {
    const long double whole = roundl(rest);
    const long double over = whole * top[1] + top[0], under = whole * bottom[1] + bottom[0];
    if (!(fabsl(over) < 0x1p53L && fabsl(under) < 0x1p53L)) return;
    if (fabsl(over / under - x) <= tolerance) {
      mpz_set_d(mpq_numref(q), (double)over);
      mpz_set_d(mpq_denref(q), (double)under);
      mpq_canonicalize(q);
      return;
    }
    top[0] = top[1], top[1] = over;
    bottom[0] = bottom[1], bottom[1] = under;
    rest = 1 / (rest - whole);
  }
}
