/* How far F^ rises from x* to each of some fixed points, for many samples. The table of each
   outcome's rises is in floats, since reading it is what takes the time. */
#pragma once
#include "level.h"

enum { SCREEN_GROUP = 32 };

typedef struct {
  const level *level;
  const double *points;
  int count;
  double *least; /* each outcome's loss at x* */
  float *rises;  /* over the excess: by group of points, then by outcome, then by point */
} screen;

typedef struct {
  bool within; /* at that point the rise is at most what is allowed: confirmed in doubles */
  int point;   /* otherwise, about the lowest */
  double rise;
} screening;

/* The level and the points must outlive it. */
screen screen_of(const level *l, const double *points, int count);
void screen_free(screen *s);

screening screen_sample(const screen *s, const double *shares, double allowed);
