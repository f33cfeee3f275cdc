/* Doubles in AVX2 registers. One register is too few: its steps wait for each other, and the work
   around them is shared by only four instances. */
#pragma once
#include <immintrin.h>

enum { NUM_PARTS = 2, PART_LANES = 4 };
typedef __m256d part;

#include "x86_rounding.h"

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
