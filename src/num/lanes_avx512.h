/* The operations of lanes_avx2.h, with all eight doubles in one AVX-512 register. */
#pragma once
#include <immintrin.h>

enum { NUM_PARTS = 1, PART_LANES = 8 };
typedef __m512d part;

#include "x86_rounding.h"

HOT part part_splat(double x) { return _mm512_set1_pd(x); }
HOT part part_floor(part a) { return _mm512_floor_pd(a); }
HOT part part_max(part a, part b) { return _mm512_max_pd(a, b); }
HOT part part_min(part a, part b) { return _mm512_min_pd(a, b); }

HOT unsigned part_signs(part a) { return _mm512_movepi64_mask((__m512i)a); }
HOT part part_with_signs(unsigned signs) { return (part)_mm512_movm_epi64((__mmask8)signs); }

HOT part part_select(part sign, part a, part b) {
  return _mm512_mask_blend_pd(_mm512_movepi64_mask((__m512i)sign), b, a);
}
