/* Random losses that have a given subgradient at x*. */
#pragma once
#include "../propose/estimate.h"
#include "../propose/random.h"

typedef enum { LINEAR, MAX_AFFINE, HINGE, DISTANCE, QUADRATIC } loss_style;

/* What the losses of one problem share. */
typedef struct {
  rng *random;
  geometry in;
  const double *minimizer;
  const double *normal; /* slopes are multiples of it, */
  double noise;         /* plus this much in other directions */
  bool kinked;          /* at x* */
} sketch;

loss_shape random_loss_shape(rng *r, loss_style style);

void random_slope(const sketch *s, double *slope);

/* If `may_change_g`, a loss that is smooth at x* can replace g by a gradient that it can have. */
void random_loss(const sketch *s, loss_style style, const loss_layout *at, double *row, double *g,
                 bool may_change_g);

/* Multiplies a loss by root^2. */
void scale_loss(const loss_layout *at, double *row, int dim, double root);
