/* Each kind of term with its kinks rounded off, as a logarithmic barrier would round them. */
#pragma once
#include "population.h"

typedef struct {
  const ball *ball;
  double mu;    /* what the rounding may cost, in units of loss */
  double wall;  /* the same, for the barrier that stands for the ball */
  double start; /* the first mu */
} smoothing;

/* Of a term in its pieces: the gradient is `tilts`, and the Hessian diag(curves) + twist b b^T for
   the `bends` b. If `base` is a piece, the Hessian does not see what is added to all pieces. */
typedef struct {
  double *tilts, *curves, *bends;
  double twist;
  int base;
} derivatives;

/* False outside the ball. For the kinds with one piece, the bends are not set, and the twist is 0. */
bool smooth(const smoothing *s, const term *t, const double *r, derivatives *into);

/* The same for like kinks, all at once. */
void smooth_kinks(double mu, const term *each, int count, const double *r, double *tilts,
                  double *curves);

/* Of a weighted sum of like kinks, along `rise` at r + length rise: most of the solver's time. */
double kinks_slope(double mu, const term *each, int count, const double *weights, const double *r,
                   const double *rise, double length);
