/* One double for each instance that is evaluated at once, held in NUM_PARTS registers. A test gives
   all ones in the lanes where it is true. */
#pragma once
#include NUM_LANES_HEADER
#include "source.h"

enum { NUM_LANES = NUM_PARTS * PART_LANES, ALL_LANES = (1 << NUM_LANES) - 1 };

typedef struct {
  part parts[NUM_PARTS];
} lanes;

typedef unsigned long long part_words __attribute__((vector_size(sizeof(part))));

#define LANEWISE(name, parameters, value)                                                          \
  HOT lanes name parameters {                                                                      \
    lanes result;                                                                                  \
    _Pragma("GCC unroll 4") for (int k = 0; k < NUM_PARTS; k++) result.parts[k] = (part)(value);   \
    return result;                                                                                 \
  }
#define UNARY(name, value) LANEWISE(name, (lanes a), value)
#define BINARY(name, value) LANEWISE(name, (lanes a, lanes b), value)
#define TERNARY(name, value) LANEWISE(name, (lanes s, lanes a, lanes b), value)
#define S s.parts[k]
#define A a.parts[k]
#define B b.parts[k]

LANEWISE(splat, (double x), part_splat(x))
BINARY(add_up, part_add_up(A, B))
BINARY(sub_up, part_sub_up(A, B))
BINARY(mul_up, part_mul_up(A, B))
BINARY(div_up, part_div_up(A, B))
UNARY(sqrt_up, part_sqrt_up(A))
TERNARY(add_product_up, part_add_product_up(S, A, B))
TERNARY(sub_product_up, part_sub_product_up(S, A, B))

UNARY(minus, -A)
UNARY(lanes_abs, (part_words)A &(~0ULL >> 1))
UNARY(lanes_floor, part_floor(A))
BINARY(lanes_max, part_max(A, B))
BINARY(lanes_min, part_min(A, B))
TERNARY(lanes_select, part_select(S, A, B))

BINARY(at_most, A <= B)
BINARY(below, A < B)
BINARY(equal, A == B)

/* On the bits of the doubles, as whole numbers. */
LANEWISE(bits_splat, (unsigned long long word), (part_words){0} + word)
BINARY(bits_and, (part_words)A &(part_words)B)
BINARY(bits_or, (part_words)A | (part_words)B)
BINARY(bits_add, (part_words)A + (part_words)B)
BINARY(bits_sub, (part_words)A - (part_words)B)
LANEWISE(bits_left, (lanes a, int count), (part_words)A << count)
LANEWISE(bits_right, (lanes a, int count), (part_words)A >> count)

LANEWISE(lanes_with_signs, (unsigned signs), part_with_signs(signs >> k * PART_LANES))

#undef LANEWISE
#undef UNARY
#undef BINARY
#undef TERNARY
#undef S
#undef A
#undef B

HOT double lane_of(lanes a, int lane) { return a.parts[lane / PART_LANES][lane % PART_LANES]; }

HOT bool lanes_all(lanes test) {
  part_words all = (part_words)test.parts[0];
  for (int k = 1; k < NUM_PARTS; k++) all &= (part_words)test.parts[k];
  return part_signs((part)all) == (1U << PART_LANES) - 1;
}

HOT unsigned lanes_signs(lanes a) {
  unsigned signs = 0;
  for (int k = 0; k < NUM_PARTS; k++) signs |= part_signs(a.parts[k]) << k * PART_LANES;
  return signs;
}

HOT lanes datum_load(const source *from, int at) {
  if (!from->every_lane) return splat(source_double(from, at));
  return ((const lanes *)from->doubles)[at];
}
