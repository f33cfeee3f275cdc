/* The operations of lanes_avx2.h on one double, for any processor with IEEE 754 arithmetic. */
#pragma once
#include <fenv.h>
#include <math.h>

enum { NUM_LANES = 1 };
typedef double lanes __attribute__((vector_size(sizeof(double))));
typedef long long lane_bits __attribute__((vector_size(sizeof(lanes))));

/* Volatile operands and results stop the compiler from folding or moving what rounds. */
static inline double pinned(double x) {
  volatile double kept = x;
  return kept;
}

static inline lanes splat(double x) { return (lanes){x}; }
static inline lanes rounded(double x) { return splat(pinned(x)); }

static inline lanes add_up(lanes a, lanes b) { return rounded(pinned(a[0]) + pinned(b[0])); }
static inline lanes sub_up(lanes a, lanes b) { return rounded(pinned(a[0]) - pinned(b[0])); }
static inline lanes mul_up(lanes a, lanes b) { return rounded(pinned(a[0]) * pinned(b[0])); }
static inline lanes div_up(lanes a, lanes b) { return rounded(pinned(a[0]) / pinned(b[0])); }
static inline lanes sqrt_up(lanes a) { return rounded(sqrt(pinned(a[0]))); }

static inline lanes add_product_up(lanes s, lanes a, lanes b) {
  return rounded(fma(pinned(a[0]), pinned(b[0]), pinned(s[0])));
}
static inline lanes sub_product_up(lanes s, lanes a, lanes b) { return add_product_up(s, -a, b); }

static inline lanes lanes_floor(lanes a) { return splat(floor(a[0])); }
static inline lanes lanes_max(lanes a, lanes b) { return a[0] > b[0] ? a : b; }
static inline lanes lanes_min(lanes a, lanes b) { return a[0] < b[0] ? a : b; }
static inline lanes lanes_select(lane_bits sign, lanes a, lanes b) { return sign[0] < 0 ? a : b; }
static inline bool lanes_all(lane_bits set) { return set[0] < 0; }
static inline lanes datum_load(const double *const *rows, int at) { return splat(rows[0][at]); }

typedef fenv_t num_scope;

static inline void num_end(num_scope saved) { fesetenv(&saved); }

static inline num_scope num_begin(void) {
  num_scope saved;
  fegetenv(&saved);
  fesetenv(FE_DFL_ENV);
  fesetround(FE_UPWARD);
  return saved;
}
