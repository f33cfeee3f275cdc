/* The sums of products of num.h, from a back end's fused steps:
     add_data_product(s, a, b)   s + a b, for two data
     add_mixed_product(s, a, b)  s + a b, for a num and a datum
     add_square(s, a)            s + a a, for a num */
#pragma once
#include "vectors.h"

/* Four partial sums hide the latency of a step. STEP(s, i) is s plus term i. */
#define RETURN_SUM(size, STEP)                                                                     \
  do {                                                                                             \
    num s0 = num_int(0);                                                                           \
    int i = 0;                                                                                     \
    if ((size) >= 8) {                                                                             \
      num s1 = s0, s2 = s0, s3 = s0;                                                               \
      for (; i <= (size)-4; i += 4)                                                                \
        s0 = STEP(s0, i), s1 = STEP(s1, i + 1), s2 = STEP(s2, i + 2), s3 = STEP(s3, i + 3);        \
      s0 = num_add(num_add(s0, s1), num_add(s2, s3));                                              \
    }                                                                                              \
    for (; i < (size); i++) s0 = STEP(s0, i);                                                      \
    return s0;                                                                                     \
  } while (0)

#define DATA_STEP(s, i) add_data_product(s, data_of(u)[i], data_of(v)[i])
#define MIXED_STEP(s, i) add_mixed_product(s, nums_of(u)[i], data_of(v)[i])
#define GENERAL_STEP(s, i) num_add(s, num_mul(nums_of(u)[i], nums_of(v)[i]))
#define SQUARE_STEP(s, i) add_square(s, nums_of(u)[i])

static inline num dot_of_data(vector u, vector v) { RETURN_SUM(u.size, DATA_STEP); }
static inline num dot_of_mixed(vector u, vector v) { RETURN_SUM(u.size, MIXED_STEP); }
static inline num dot_of_nums(vector u, vector v) { RETURN_SUM(u.size, GENERAL_STEP); }
static inline num squares_of_nums(vector u) { RETURN_SUM(u.size, SQUARE_STEP); }

static inline num vector_dot(vector u, vector v) {
  assert(u.size == v.size);
  if (u.holds == HOLDS_DATA) return v.holds == HOLDS_DATA ? dot_of_data(u, v) : dot_of_mixed(v, u);
  return v.holds == HOLDS_DATA ? dot_of_mixed(u, v) : dot_of_nums(u, v);
}

static inline num vector_squares(vector u) {
  return u.holds == HOLDS_DATA ? dot_of_data(u, u) : squares_of_nums(u);
}

static inline bool num_is(num a, int k) {
  return mask_all(mask_and(num_le(a, num_int(k)), num_le(num_int(k), a)));
}

/* The place of the one weight that is not 0, if that is 1; otherwise -1. */
static inline int sole_weight(vector weights) {
  int sole = -1;
  for (int z = 0; z < weights.size; z++) {
    if (num_is(vector_at(weights, z), 0)) continue;
    if (sole >= 0 || !num_is(vector_at(weights, z), 1)) return -1;
    sole = z;
  }
  return sole;
}

#define COLUMN_SUM(name, STEP)                                                                     \
  HOT num name(vector weights, matrix a, int i) {                                                  \
    num s = num_int(0);                                                                            \
    for (int z = 0, at = i; z < a.rows; z++, at += a.columns) s = STEP;                            \
    return s;                                                                                      \
  }
COLUMN_SUM(column_of_data, add_data_product(s, data_of(weights)[z], data_of(a.entries)[at]))
COLUMN_SUM(column_of_mixed, add_mixed_product(s, nums_of(weights)[z], data_of(a.entries)[at]))
COLUMN_SUM(column_of_nums, num_add(s, num_mul(vector_at(weights, z), nums_of(a.entries)[at])))
#define DATA_COLUMN(i) column_of_data(weights, a, i)

static inline vector matrix_mix(vector weights, matrix a, int d) {
  assert(weights.size == a.rows && d == a.columns);
  const int sole = sole_weight(weights);
  if (sole >= 0) return matrix_row(a, sole);
  const bool of_data = a.entries.holds == HOLDS_DATA;
  if (of_data && weights.holds == HOLDS_DATA) RETURN_IF_DATA(d, DATA_COLUMN);
  const vector mixture = vector_unfilled(d);
  for (int i = 0; i < d; i++)
    nums_of(mixture)[i] = !of_data                      ? column_of_nums(weights, a, i)
                          : weights.holds == HOLDS_DATA ? DATA_COLUMN(i)
                                                        : column_of_mixed(weights, a, i);
  return mixture;
}
