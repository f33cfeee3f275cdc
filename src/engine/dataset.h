/* Rows of data, kept exactly and compactly, with their loss and ball. At the weights w, a row's
   loss is the profile of its residual, target - <features, w>. */
#pragma once
#include "../problem/kinds.h"
#include "../problem/profiles.h"
#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

/* digits x 10^exponent; or, with CELL_SPILLED for the exponent, the rational numbered `digits`. */
typedef struct __attribute__((packed)) {
  uint64_t digits;
  int8_t exponent;
  bool negative;
} cell;

enum { CELL_SPILLED = INT8_MIN };

typedef struct {
  int rows, dim;
  cell *cells; /* each row is its target, and then its features */
  mpq_ptr spilled;
  size_t spilled_count;

  profile_shape shape;
  mpq_t low, high; /* the range of the profile's slopes */
  norm_kind norm;
  mpq_t exponent, radius;
} dataset;

/* With no rows, the absolute loss and the unit ball of l2. */
dataset *dataset_new(void);
void dataset_free(dataset *data);

const cell *dataset_row(const dataset *data, int z);

/* A cell for a number that has too many digits. */
cell dataset_spill(dataset *data, mpq_srcptr value);

void cell_exact(const dataset *data, cell c, mpq_ptr value);
double cell_estimate(const dataset *data, cell c);
