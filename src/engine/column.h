/* One plain double for each row of a batch. The compiler turns + - * / on columns, and the loops
   below, into vector instructions. Columns steer; no verdict rests on them. */
#pragma once
#include "../num/source.h"

typedef double column __attribute__((vector_size(MOST_LANES * sizeof(double))));

#define ROWWISE(name, parameters, value)                                                           \
  static inline column name parameters {                                                           \
    union {                                                                                        \
      column whole;                                                                                \
      double at[MOST_LANES];                                                                       \
    } result;                                                                                      \
    _Pragma("GCC unroll 8") for (int k = 0; k < MOST_LANES; k++) result.at[k] = (value);           \
    return result.whole;                                                                           \
  }

ROWWISE(every, (double x), x)
ROWWISE(column_min, (column a, column b), a[k] < b[k] ? a[k] : b[k])
ROWWISE(column_max, (column a, column b), a[k] > b[k] ? a[k] : b[k])
ROWWISE(column_abs, (column a), __builtin_fabs(a[k]))
ROWWISE(column_sign, (column a), __builtin_copysign(1, a[k]))
ROWWISE(column_sqrt, (column a), __builtin_sqrt(a[k]))
ROWWISE(column_log, (column a), __builtin_log(a[k]))
ROWWISE(column_power, (column a, column p), __builtin_pow(a[k], p[k]))

/* 1 where a < b, and 0 elsewhere. */
static inline column column_below(column a, column b) { return 0.5 - column_sign(a - b + 0) / 2; }

/* To the nearest multiple of a power of two, for |a| / step below 2^51. */
static inline column column_round(column a, double step) {
  return a + step * 0x1.8p52 - step * 0x1.8p52;
}

static inline double column_largest(column a) {
  double largest = a[0];
  for (int k = 1; k < MOST_LANES; k++) largest = a[k] > largest ? a[k] : largest;
  return largest;
}
