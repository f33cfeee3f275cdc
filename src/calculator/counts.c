#include "counts.h"

enum { MOST_DOUBLINGS = 1000 };

bool first_passing(mpq_ptr n, mpz_srcptr step, count_test *test, void *context) {
  mpq_t other;
  mpz_t stride;
  mpq_init(other);
  mpz_init_set(stride, step);
  mpz_ptr high = mpq_numref(n), low = mpq_numref(other);
  int doublings = 0;
  for (; doublings < MOST_DOUBLINGS && !test(n, context); doublings++) {
    mpz_add(high, high, stride);
    mpz_mul_2exp(stride, stride, 1);
  }
  if (doublings > 0) mpz_fdiv_q_2exp(stride, stride, 2);
  bool growing = doublings == 0;
  while (doublings < MOST_DOUBLINGS && mpz_cmp(stride, step) >= 0) {
    mpz_sub(low, high, stride);
    const bool passes = mpz_sgn(low) > 0 && test(other, context);
    if (passes) mpz_set(high, low);
    growing = growing && passes;
    (growing ? mpz_mul_2exp : mpz_fdiv_q_2exp)(stride, stride, 1);
  }
  mpz_clear(stride);
  mpq_clear(other);
  return doublings < MOST_DOUBLINGS;
}
