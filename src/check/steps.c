#include "steps.h"
#include "../propose/rationals.h"
#include <float.h>
#include <math.h>

truth hypothesis_test(const batch *b, hypothesis which) {
  const truth quick = fastest_examiner()->test(b, which);
  return quick != UNKNOWN ? quick : exact_examiner(b)->test(b, which);
}

bool is_narrow(enclosure e, double scale) {
  return e.hi - e.lo <= fmax(1e-9 * fmin(fabs(e.lo), fabs(e.hi)), 1e-11 * scale) &&
         isfinite(e.hi - e.lo);
}

enclosure intersection(enclosure a, enclosure b) {
  return (enclosure){fmax(a.lo, b.lo), fmin(a.hi, b.hi)};
}

static double end_scaled(double end, mpq_srcptr factor, mpfr_rnd_t direction) {
  MPFR_DECL_INIT(product, DBL_MANT_DIG);
  mpfr_set_d(product, end, direction);
  mpfr_mul_q(product, product, factor, direction);
  return mpfr_get_d(product, direction);
}

enclosure enclosure_scaled(enclosure e, mpq_srcptr factor) {
  return (enclosure){end_scaled(e.lo, factor, MPFR_RNDD), end_scaled(e.hi, factor, MPFR_RNDU)};
}

void set_point(mpq_ptr to, const double *x, int dim, double share) {
  double largest = 0;
  for (int i = 0; i < dim; i++) largest = fmax(largest, fabs(x[i]));
  for (int i = 0; i < dim; i++) set_simplest(to + i, isfinite(x[i]) ? x[i] : 0, share * largest);
}
