/* The operations of lanes_avx2.h on one double, for any processor with IEEE 754 arithmetic. */
#pragma once
#include <fenv.h>
#include <math.h>

enum { NUM_PARTS = 1, PART_LANES = 1 };
typedef double part __attribute__((vector_size(sizeof(double))));

/* Volatile operands and results stop the compiler from folding or moving what rounds. */
static inline double pinned(double x) {
  volatile double kept = x;
  return kept;
}

static inline part part_splat(double x) { return (part){x}; }
static inline part rounded(double x) { return part_splat(pinned(x)); }

static inline part part_add_up(part a, part b) { return rounded(pinned(a[0]) + pinned(b[0])); }
static inline part part_sub_up(part a, part b) { return rounded(pinned(a[0]) - pinned(b[0])); }
static inline part part_mul_up(part a, part b) { return rounded(pinned(a[0]) * pinned(b[0])); }
static inline part part_div_up(part a, part b) { return rounded(pinned(a[0]) / pinned(b[0])); }
static inline part part_sqrt_up(part a) { return rounded(sqrt(pinned(a[0]))); }

static inline part part_add_product_up(part s, part a, part b) {
  return rounded(fma(pinned(a[0]), pinned(b[0]), pinned(s[0])));
}
static inline part part_sub_product_up(part s, part a, part b) {
  return part_add_product_up(s, -a, b);
}

static inline part part_floor(part a) { return part_splat(floor(a[0])); }
static inline part part_max(part a, part b) { return a[0] > b[0] ? a : b; }
static inline part part_min(part a, part b) { return a[0] < b[0] ? a : b; }
static inline part part_select(part sign, part a, part b) { return signbit(sign[0]) ? a : b; }
static inline unsigned part_signs(part a) { return signbit(a[0]) != 0; }
static inline part part_with_signs(unsigned signs) { return part_splat(signs & 1 ? -1 : 1); }

typedef fenv_t num_scope;

static inline void num_end(num_scope saved) { fesetenv(&saved); }

static inline num_scope num_begin(void) {
  num_scope saved;
  fegetenv(&saved);
  fesetenv(FE_DFL_ENV);
  fesetround(FE_UPWARD);
  return saved;
}
