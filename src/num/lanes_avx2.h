/* Doubles in AVX2 registers, rounded upward between num_begin and num_end. One register is too few:
   its steps wait for each other, and the work around them is shared by only four instances. */
#pragma once
#include <immintrin.h>

enum { NUM_PARTS = 2, PART_LANES = 4 };
typedef __m256d part;

/* Every operation that rounds is volatile asm. With intrinsics gcc folds and moves arithmetic as
   if it rounded to nearest, even under -frounding-math. */
#define ROUNDED(name, instruction)                                                                 \
  HOT part name(part a, part b) {                                                                  \
    part result;                                                                                   \
    __asm__ volatile(instruction " %2, %1, %0" : "=x"(result) : "x"(a), "x"(b));                   \
    return result;                                                                                 \
  }
ROUNDED(part_add_up, "vaddpd")
ROUNDED(part_sub_up, "vsubpd")
ROUNDED(part_mul_up, "vmulpd")
ROUNDED(part_div_up, "vdivpd")

HOT part part_sqrt_up(part a) {
  __asm__ volatile("vsqrtpd %0, %0" : "+x"(a));
  return a;
}

/* s + a b and s - a b, each rounded once. */
HOT part part_add_product_up(part s, part a, part b) {
  __asm__ volatile("vfmadd231pd %2, %1, %0" : "+x"(s) : "x"(a), "x"(b));
  return s;
}
HOT part part_sub_product_up(part s, part a, part b) {
  __asm__ volatile("vfnmadd231pd %2, %1, %0" : "+x"(s) : "x"(a), "x"(b));
  return s;
}

HOT part part_splat(double x) { return _mm256_set1_pd(x); }
HOT part part_floor(part a) { return _mm256_floor_pd(a); }

/* If either is NaN, the result is b. */
HOT part part_max(part a, part b) { return _mm256_max_pd(a, b); }
HOT part part_min(part a, part b) { return _mm256_min_pd(a, b); }

/* a in the lanes where `sign` has its sign bit set, and b elsewhere. */
HOT part part_select(part sign, part a, part b) { return _mm256_blendv_pd(b, a, sign); }

/* Between the lanes' sign bits and the low bits of a word. */
HOT unsigned part_signs(part a) { return (unsigned)_mm256_movemask_pd(a); }
HOT part part_with_signs(unsigned signs) {
  return (part)_mm256_sllv_epi64(_mm256_set1_epi64x(signs), _mm256_setr_epi64x(63, 62, 61, 60));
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
