/* Instances that share a shape, in a form that any back end can load: a row of numbers each. */
#pragma once
#include "../claims/statement.h"
#include "../problem/kinds.h"
#include "column.h"
#include <gmp.h>
#include <stdbool.h>

enum { BATCH_MOST_NUMBERS = 1 << 21 }; /* in one row */

typedef struct {
  loss_kind kind;
  int pieces; /* of a max-affine loss */
} loss_shape;

typedef struct {
  family family;
  norm_kind norm;
  int dim, outcomes, samples;
  const loss_shape *losses;
  int net_size, packing_size, box_count;
} shape;

/* Each row starts with these. AT_LEVEL is also the real n of a formula for a sample size. */
enum {
  AT_EXPONENT,
  AT_LIPSCHITZ,
  AT_BOUND,
  AT_EPSILON,
  AT_DELTA,
  AT_RADIUS,
  AT_LOW,
  AT_HIGH,
  AT_LEVEL,
  AT_ARRAYS
};

/* Where the members of a loss stand in a row. `vectors` is its slopes, centre or slope. */
typedef struct {
  loss_shape shape;
  int vectors, offsets, mixing, scale, shift, threshold;
} loss_layout;

/* Where each array of claims/instance.h starts in a row. The net and the packing come last. */
typedef struct {
  int weights, values, minimizer, point, probe, multipliers, subgradients, net, packing;
  int width;
} layout;

typedef struct {
  shape shape; /* its `losses` is null: see below */
  layout at;
  loss_layout *losses;
  int *counts, *boxes;
  int count; /* of rows: 1, or for doubles MOST_LANES */
  union {
    double *doubles; /* number i of row r is at i * count + r */
    column *columns; /* the same, where there are MOST_LANES rows */
  };
  mpq_ptr rationals; /* unless there are doubles */
  mpq_ptr surds;     /* null, but see exact_row.h */
  char *memory;      /* that the doubles lie in */
} batch;

typedef enum { OF_DOUBLES, OF_RATIONALS } number_kind;

/* All numbers are zero, and the sample is one draw of outcome 0. Null past BATCH_MOST_NUMBERS. */
batch *batch_new(const shape *s, int count, number_kind numbers);
void batch_free(batch *b);

/* One row of a batch, `count` times. Rationals that become doubles are rounded. */
batch *batch_copy(const batch *b, int row, int count, number_kind numbers);

/* The m values of a variable, or the m^n of a lookup table, up to BATCH_MOST_NUMBERS + 1. */
int value_count(const shape *s);

/* The first row of a batch of doubles. */
batch *batch_without_net(const batch *b);

bool batch_rows_equal(const batch *b, int row, int other);

/* Why the batch does not meet the preconditions of the proved code; null if it does. */
const char *batch_flaw(const batch *b);
