/* The numbers that a back end loads: a row of rationals, a row of doubles, or a row for each lane. */
#pragma once
#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>

enum { MOST_LANES = 8, LANES_ALIGNMENT = 64 };

typedef struct {
  const double *doubles; /* finite; read unless there are rationals */
  int stride;            /* from one number of a row to its next */
  bool every_lane;       /* `stride` rows, one for each lane, start at LANES_ALIGNMENT */
  mpq_srcptr rationals;
  mpq_srcptr surds, radicand; /* if there are any, number i is rationals[i] + surds[i] sqrt(that) */
} source;

static inline double source_double(const source *from, int at) {
  return from->doubles[(ptrdiff_t)at * from->stride];
}

typedef struct {
  double lo, hi;
} enclosure;
