/* The points of the ball at which the excess risk just passes its limit. A convex F^ is no higher on
   the way from x* to a failing point than at its ends, so if any point fails, one of these does. */
#pragma once
#include "../solve/population.h"

typedef struct {
  const population *of;
  const double *minimizer;
  double minimum, excess;
  int kinks;
  double *columns; /* the slopes, by coordinate and then by piece */
  double *heights; /* each piece's slope against x* */
} level;

level level_of(const population *p, const double *minimizer, double excess);
void level_free(level *l);

/* Goes from x* through x, and then along the sphere, and leaves x at the level. False if it never
   gets there. */
bool level_reach(const level *l, double *x);

/* About the gradient of F at x, which is at the level. */
void level_normal(const level *l, const double *x, double *normal);
