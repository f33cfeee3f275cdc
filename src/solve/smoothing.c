#include "smoothing.h"
#include <math.h>

static void smooth_kink(double mu, const term *t, double r, derivatives *d) {
  const double half = (t->high - t->low) / 2, height = half * r;
  const double root = sqrt(height * height + mu * mu), inverse = 1 / (root * (mu + root));
  *d->tilts = t->low + half + half * height * root * inverse;
  *d->curves = half * half * mu * inverse;
}

/* The clamp is half the difference of two absolute values. */
static void smooth_huber(double mu, const term *t, double r, derivatives *d) {
  const double h = t->high, width = h > 0 ? mu / h : 1;
  const double above = sqrt((r + h) * (r + h) + width * width);
  const double below = sqrt((r - h) * (r - h) + width * width);
  *d->tilts = 2 * r * h / (above + below);
  *d->curves = fmax(0, ((r + h) / above - (r - h) / below) / 2);
}

static void smooth_logistic(double r, derivatives *d) {
  const double odds = exp(-fabs(r)), likely = 1 / (1 + odds);
  *d->tilts = r < 0 ? odds * likely : likely;
  *d->curves = odds * likely * likely;
}

/* The tilts are mu / (level - r_k), at the level where they add up to 1. Newton's method on the
   inverse of their sum climbs to it from below. */
static void smooth_largest(double mu, int count, const double *r, derivatives *d) {
  d->base = 0;
  for (int k = 1; k < count; k++) d->base = r[k] > r[d->base] ? k : d->base;
  double lift = 1, sum = 2, squares = 1;
  for (int step = 0; step < 50 && sum > 1 + 1e-14; step++) {
    sum = squares = 0;
    for (int k = 0; k < count; k++) {
      d->tilts[k] = 1 / (lift + (r[d->base] - r[k]) / mu);
      sum += d->tilts[k];
      squares += d->tilts[k] * d->tilts[k];
    }
    lift += (sum - 1) * sum / squares;
  }
  for (int k = 0; k < count; k++) d->bends[k] = d->curves[k] = d->tilts[k] * d->tilts[k] / mu;
  d->twist = -mu / squares;
}

/* The sum of (v^2 + width^2)^(p/2) over v = r_k / unit. Its first derivatives in v, over p, go to
   the bends, and its second to the curves. */
static double power_sum(const smoothing *s, const double *r, double unit, derivatives *d) {
  const ball *in = s->ball;
  const double p = in->norm == NORM_L1 ? 1 : in->norm == NORM_L2 ? 2 : in->exponent;
  const double width = s->mu / s->start / (10 * in->dim) / unit;
  double sum = 0;
  for (int k = 0; k < in->dim; k++) {
    const double v = r[k] / unit, square = v * v + width * width;
    const double ratio = p == 2 ? 1 : p == 1 ? 1 / sqrt(square) : pow(square, p / 2 - 1);
    sum += ratio * square;
    d->bends[k] = ratio * v;
    d->curves[k] = ratio * ((p - 1) * v * v + width * width) / square;
  }
  d->twist = p;
  return sum;
}

static void smooth_norm(const smoothing *s, const term *t, const double *r, derivatives *d) {
  const double unit = ball_norm(s->ball, r) + s->mu / s->start / (10 * t->count);
  const double sum = power_sum(s, r, unit, d), p = d->twist;
  const double factor = t->high * pow(sum, 1 / p - 1);
  for (int k = 0; k < t->count; k++) {
    d->tilts[k] = factor * d->bends[k];
    d->curves[k] *= factor / unit;
  }
  d->twist = (1 - p) * factor / (sum * unit);
}

static bool cube_barrier(const smoothing *s, const double *r, derivatives *d) {
  for (int k = 0; k < s->ball->dim; k++) {
    const double room = (1 - r[k]) * (1 + r[k]);
    if (!(room > 0)) return false;
    d->tilts[k] = 2 * s->mu * r[k] / room;
    d->curves[k] = 2 * s->mu * (1 + r[k] * r[k]) / (room * room);
  }
  return true;
}

static bool power_barrier(const smoothing *s, const double *r, derivatives *d) {
  const double room = 1 - power_sum(s, r, 1, d), p = d->twist, factor = s->mu * p / room;
  for (int k = 0; k < s->ball->dim; k++) {
    d->tilts[k] = factor * d->bends[k];
    d->curves[k] *= factor;
  }
  d->twist = factor * p / room;
  return room > 0;
}

bool smooth(const smoothing *s, const term *t, const double *r, derivatives *into) {
  into->twist = 0;
  into->base = -1;
  switch (t->kind) {
  case TERM_KINK: smooth_kink(s->mu, t, *r, into); break;
  case TERM_HUBER: smooth_huber(s->mu, t, *r, into); break;
  case TERM_LOGISTIC: smooth_logistic(*r, into); break;
  case TERM_LARGEST: smooth_largest(s->mu, t->count, r, into); break;
  case TERM_NORM: smooth_norm(s, t, r, into); break;
  case TERM_BALL: return (s->ball->norm == NORM_LINF ? cube_barrier : power_barrier)(s, r, into);
  }
  return true;
}
