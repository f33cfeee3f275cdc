/* Losses that have a given subgradient at x*. */
#pragma once
#include "parts.h"

typedef enum { LINEAR, MAX_AFFINE, HINGE, DISTANCE, QUADRATIC } loss_style;

/* What the losses of one problem share. */
typedef struct {
  chooser *choices;
  geometry in;
  const column *minimizer, *point;
  const column *normal; /* slopes are multiples of it, */
  double noise;         /* plus up to this much in each coordinate */
  bool kinked;          /* at x* */
  bool kinked_at_point; /* and a max-affine loss is linear from x* to x */
} sketch;

loss_shape pick_loss_shape(chooser *c, loss_style style);

void fill_slope(const sketch *s, column *slope);

/* If `may_change_g`, a loss that is smooth at x* can replace g by a gradient that it can have. */
void fill_loss(const sketch *s, loss_style style, const loss_layout *at, column *row, column *g,
               bool may_change_g);

/* Multiplies loss z and its subgradient by root^2. */
void scale_loss(const batch *b, int z, column root);
