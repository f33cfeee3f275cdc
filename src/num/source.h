/* The numbers that a back end loads: one row of doubles for each lane, or one row of rationals. */
#pragma once
#include <gmp.h>

enum { MOST_LANES = 4 };

typedef struct {
  const double *rows[MOST_LANES]; /* finite; read unless there are rationals */
  mpq_srcptr rationals;
} source;

typedef struct {
  double lo, hi;
} enclosure;
