/* Estimates in plain doubles, of every row of a batch at once. */
#pragma once
#include "../engine/batch.h"

typedef struct {
  norm_kind kind;
  double exponent;
  int dim;
} geometry;

/* Of the first row. */
geometry geometry_of(const batch *b);

column estimate_dot(const column *u, const column *v, int dim);
column estimate_norm(geometry in, const column *x);
column estimate_dual(geometry in, const column *g);
column estimate_loss(const batch *b, int z, const column *x);

/* The sum of weights[z] g_z. */
void estimate_mixture(const batch *b, const column *weights, column *mixture);

/* The least L and c that the proved checks accept for a loss, up to rounding. */
typedef struct {
  column lipschitz, bound;
} limits;
limits estimate_limits(const batch *b, int z);
