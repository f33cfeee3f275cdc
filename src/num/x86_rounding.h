/* The operations that round, on a `part` in a register of any width: upward between num_begin and
   num_end. */
#pragma once

/* Every operation that rounds is volatile asm. With intrinsics gcc folds and moves arithmetic as
   if it rounded to nearest, even under -frounding-math. */
#define ROUNDED(name, instruction)                                                                 \
  HOT part name(part a, part b) {                                                                  \
    part result;                                                                                   \
    __asm__ volatile(instruction " %2, %1, %0" : "=v"(result) : "v"(a), "v"(b));                   \
    return result;                                                                                 \
  }
ROUNDED(part_add_up, "vaddpd")
ROUNDED(part_sub_up, "vsubpd")
ROUNDED(part_mul_up, "vmulpd")
ROUNDED(part_div_up, "vdivpd")

HOT part part_sqrt_up(part a) {
  __asm__ volatile("vsqrtpd %0, %0" : "+v"(a));
  return a;
}

/* s + a b and s - a b, each rounded once. */
HOT part part_add_product_up(part s, part a, part b) {
  __asm__ volatile("vfmadd231pd %2, %1, %0" : "+v"(s) : "v"(a), "v"(b));
  return s;
}
HOT part part_sub_product_up(part s, part a, part b) {
  __asm__ volatile("vfnmadd231pd %2, %1, %0" : "+v"(s) : "v"(a), "v"(b));
  return s;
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
