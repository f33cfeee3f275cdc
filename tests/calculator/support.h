#pragma once
#include "../../src/calculator/bound.h"
#include "../../src/io/rational.h"
#include "../../src/propose/rough.h"
#include "../support.h"
#include <math.h>

static inline void set_number(mpq_ptr q, const char *text) {
  cr_assert(rational_read(q, text), "%s", text);
}

/* Theorem 1's setting. */
static inline void pose(bound *b, double dim, double epsilon) {
  bound_init(b);
  mpq_set_d(b->goal.dim, dim);
  set_rounded(b->goal.slack, epsilon, 6, MPFR_RNDN);
  bound_set_epsilon(b, b->goal.slack);
}

static inline double random_scale(rng *r, double low, double high) {
  return low * pow(high / low, random_word(r) * 0x1p-32);
}
