/* One plain double for each row of a batch. The compiler turns + - * / on columns, and the
   functions below, into vector instructions. Columns steer; no verdict rests on them. */
#pragma once
#include "../num/source.h"

typedef double column __attribute__((vector_size(MOST_LANES * sizeof(double))));

/* gcc compares a vector one number at a time unless it fits a register, as these do everywhere. */
typedef double duo __attribute__((vector_size(2 * sizeof(double))));
typedef long long duo_bits __attribute__((vector_size(sizeof(duo))));

#ifdef __SSE2__
#include <emmintrin.h>
static inline duo duo_min(duo a, duo b) { return _mm_min_pd(a, b); }
static inline duo duo_max(duo a, duo b) { return _mm_max_pd(a, b); }
static inline duo duo_sqrt(duo a) { return _mm_sqrt_pd(a); }
#else
static inline duo duo_min(duo a, duo b) {
  return (duo){__builtin_fmin(a[0], b[0]), __builtin_fmin(a[1], b[1])};
}
static inline duo duo_max(duo a, duo b) { return -duo_min(-a, -b); }
static inline duo duo_sqrt(duo a) { return (duo){__builtin_sqrt(a[0]), __builtin_sqrt(a[1])}; }
#endif

/* The same numbers. A loop keeps these in registers, and a column in memory. */
typedef union {
  column whole;
  duo at[MOST_LANES / 2];
} duos;

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares k
#define EACH_DUO(k) _Pragma("GCC unroll 4") for (int k = 0; (k) < MOST_LANES / 2; (k)++)

static inline const duo *duos_of(const column *a) { return ((const duos *)a)->at; }
static inline duo duo_abs(duo a) { return (duo)((duo_bits)a & __LONG_LONG_MAX__); }

static inline column column_of(const duo *parts) {
  duos all;
  EACH_DUO (k) all.at[k] = parts[k];
  return all.whole;
}

#define ROWWISE(name, parameters, value)                                                           \
  static inline __attribute__((always_inline)) column name parameters {                            \
    duos result;                                                                                   \
    EACH_DUO (k) result.at[k] = (duo)(value);                                                      \
    return result.whole;                                                                           \
  }
#define A ((duos){a}.at[k])
#define B ((duos){b}.at[k])
#define ONES ((duo_bits)(duo){1, 1})

ROWWISE(every, (double x), ((duo){x, x}))
ROWWISE(column_min, (column a, column b), duo_min(A, B))
ROWWISE(column_max, (column a, column b), duo_max(A, B))
ROWWISE(column_abs, (column a), duo_abs(A))
ROWWISE(column_sign, (column a), ((duo_bits)A & ~__LONG_LONG_MAX__) | ONES)
ROWWISE(column_sqrt, (column a), duo_sqrt(A))
ROWWISE(column_log, (column a), ((duo){__builtin_log(A[0]), __builtin_log(A[1])}))
ROWWISE(column_exp, (column a), ((duo){__builtin_exp(A[0]), __builtin_exp(A[1])}))

/* 1 where a < b, and 0 elsewhere. */
ROWWISE(column_below, (column a, column b), (A < B) & ONES)

#undef ROWWISE
#undef A
#undef B
#undef ONES

/* To the nearest multiple of a power of two, for |a| / step below 2^51. */
static inline column column_round(column a, double step) {
  const column shift = every(step * 0x1.8p52);
  return a + shift - shift;
}

static inline double column_largest(column a) {
  const duos all = {a};
  duo largest = all.at[0];
  for (int k = 1; k < MOST_LANES / 2; k++) largest = duo_max(largest, all.at[k]);
  return largest[0] > largest[1] ? largest[0] : largest[1];
}
