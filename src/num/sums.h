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

static inline vector matrix_mix(vector weights, matrix a, int d) {
  assert(weights.size == a.rows && d == a.columns);
  const vector mixture = vector_unfilled(d);
  const datum *data = data_of(a.entries);
  for (int i = 0; i < d; i++) {
    num s = num_int(0);
    if (a.entries.holds != HOLDS_DATA)
      for (int z = 0; z < a.rows; z++)
        s = num_add(s, num_mul(vector_at(weights, z), nums_of(a.entries)[z * d + i]));
    else if (weights.holds == HOLDS_DATA)
      for (int z = 0; z < a.rows; z++)
        s = add_data_product(s, data_of(weights)[z], data[z * d + i]);
    else
      for (int z = 0; z < a.rows; z++)
        s = add_mixed_product(s, nums_of(weights)[z], data[z * d + i]);
    nums_of(mixture)[i] = s;
  }
  return mixture;
}
