/* vector_powers of num.h, term by term. */
#pragma once
#include "vectors.h"

static inline num vector_powers(vector u, num scale, num p) {
  num sum = num_int(0);
  for (int i = 0; i < u.size; i++)
    sum = num_add(sum, num_power(num_div(num_abs(vector_at(u, i)), scale), p));
  return sum;
}
