/* Four doubles in an AVX2 register, rounded upward between num_begin and num_end. */
#pragma once
#include <immintrin.h>

enum { NUM_LANES = 4 };
typedef __m256d lanes;
typedef long long lane_bits __attribute__((vector_size(sizeof(lanes))));

/* Every operation that rounds is volatile asm. With intrinsics gcc folds and moves arithmetic as
   if it rounded to nearest, even under -frounding-math. */
#define ROUNDED(name, instruction)                                                                 \
  static inline lanes name(lanes a, lanes b) {                                                     \
    lanes result;                                                                                  \
    __asm__ volatile(instruction " %2, %1, %0" : "=x"(result) : "x"(a), "x"(b));                   \
    return result;                                                                                 \
  }
ROUNDED(add_up, "vaddpd")
ROUNDED(sub_up, "vsubpd")
ROUNDED(mul_up, "vmulpd")
ROUNDED(div_up, "vdivpd")

static inline lanes sqrt_up(lanes a) {
  __asm__ volatile("vsqrtpd %0, %0" : "+x"(a));
  return a;
}

/* s + a b and s - a b, each rounded once. */
static inline lanes add_product_up(lanes s, lanes a, lanes b) {
  __asm__ volatile("vfmadd231pd %2, %1, %0" : "+x"(s) : "x"(a), "x"(b));
  return s;
}
static inline lanes sub_product_up(lanes s, lanes a, lanes b) {
  __asm__ volatile("vfnmadd231pd %2, %1, %0" : "+x"(s) : "x"(a), "x"(b));
  return s;
}

static inline lanes splat(double x) { return _mm256_set1_pd(x); }
static inline lanes lanes_floor(lanes a) { return _mm256_floor_pd(a); }

/* If either is NaN, the result is b. */
static inline lanes lanes_max(lanes a, lanes b) { return _mm256_max_pd(a, b); }
static inline lanes lanes_min(lanes a, lanes b) { return _mm256_min_pd(a, b); }

/* a in the lanes where `sign` has its sign bit set, and b elsewhere. */
static inline lanes lanes_select(lane_bits sign, lanes a, lanes b) {
  return _mm256_blendv_pd(b, a, (lanes)sign);
}
static inline bool lanes_all(lane_bits set) { return _mm256_movemask_pd((lanes)set) == 0xF; }

static inline lanes datum_load(const double *const *rows, int at) {
  return (lanes){rows[0][at], rows[1][at], rows[2][at], rows[3][at]};
}

typedef unsigned num_scope;

static inline void num_end(num_scope saved) {
  __asm__ volatile("vldmxcsr %0" : : "m"(saved) : "memory");
}

/* Besides rounding upward: no traps, and no flushing of subnormals. */
static inline num_scope num_begin(void) {
  num_scope saved = 0;
  __asm__ volatile("vstmxcsr %0" : "=m"(saved));
  num_end(_MM_ROUND_UP | _MM_MASK_MASK);
  return saved;
}
