/* Estimates in plain doubles. They steer proposals; no verdict rests on them. */
#pragma once
#include "../engine/batch.h"

typedef struct {
  norm_kind kind;
  double exponent;
  int dim;
} geometry;

geometry geometry_of(const batch *b, const double *row);

double estimate_dot(const double *u, const double *v, int dim);
double estimate_norm(geometry in, const double *x);
double estimate_dual(geometry in, const double *g);

double estimate_loss(geometry in, const loss_layout *at, const double *row, const double *x);

/* The least L and c that the proved checks accept for a loss, up to rounding. */
typedef struct {
  double lipschitz, bound;
} limits;

limits estimate_limits(geometry in, const loss_layout *at, const double *row);
