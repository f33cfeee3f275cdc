#include "smoothing.h"
#include <math.h>

static inline double kink_tilt(double mu, const term *t, double r) {
  const double half = (t->high - t->low) / 2, height = half * r;
  return t->low + half + half * height / (mu + sqrt(height * height + mu * mu));
}

void smooth_kinks(double mu, const term *each, int count, const double *r, double *tilts,
                  double *curves) {
  const term t = *each;
  const double half = (t.high - t.low) / 2;
#pragma omp simd
  for (int z = 0; z < count; z++) {
    const double height = half * r[z], root = sqrt(height * height + mu * mu);
    tilts[z] = kink_tilt(mu, &t, r[z]);
    curves[z] = half * half * mu / (root * (mu + root));
  }
}

double kinks_slope(double mu, const term *each, int count, const double *weights, const double *r,
                   const double *rise, double length) {
  const term t = *each;
  double sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int z = 0; z < count; z++)
    sum += weights[z] * rise[z] * kink_tilt(mu, &t, r[z] + length * rise[z]);
  return sum;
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

static double width_for(const smoothing *s, double cost) {
  return cost / s->start / (10 * s->ball->dim);
}

/* The sum of (v^2 + width^2)^(p/2) over v = r_k / unit. Its first derivatives in v, over p, go to
   the bends, and its second to the curves. */
static double power_sum(const ball *in, const double *r, double unit, double width,
                        derivatives *d) {
  const double p = in->norm == NORM_L1 ? 1 : in->norm == NORM_L2 ? 2 : in->exponent;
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
  const double width = width_for(s, s->mu), unit = ball_norm(s->ball, r) + width;
  const double sum = power_sum(s->ball, r, unit, width / unit, d), p = d->twist;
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
    d->tilts[k] = 2 * s->wall * r[k] / room;
    d->curves[k] = 2 * s->wall * (1 + r[k] * r[k]) / (room * room);
  }
  return true;
}

/* The barrier of |r_k| <= s_k and sum s_k <= 1, at its best s_k = w + sqrt(w^2 + r_k^2), where w is
   what the s_k leave of 1. Newton's method falls to that w from above. */
static bool diamond_barrier(const smoothing *s, const double *r, derivatives *d) {
  const int dim = s->ball->dim;
  double room = 1;
  for (int k = 0; k < dim; k++) room -= fabs(r[k]);
  if (!(room > 0)) return false;
  double w = room / (dim + 1), rate = 1;
  for (int step = 0; step < 6; step++) {
    double used = (dim + 1) * w;
    rate = dim + 1;
    for (int k = 0; k < dim; k++) {
      const double root = sqrt(w * w + r[k] * r[k]);
      used += w * w / (root + fabs(r[k]));
      rate += w / root;
    }
    w -= (used - room) / rate;
  }
  for (int k = 0; k < dim; k++) {
    const double root = sqrt(w * w + r[k] * r[k]);
    d->tilts[k] = s->wall * r[k] / (w * (w + root));
    d->curves[k] = s->wall / (root * (w + root));
    d->bends[k] = r[k] / root;
  }
  d->twist = s->wall / (w * w * rate);
  return true;
}

static bool power_barrier(const smoothing *s, const double *r, derivatives *d) {
  const double room = 1 - power_sum(s->ball, r, 1, width_for(s, s->wall), d), p = d->twist,
               factor = s->wall * p / room;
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
  case TERM_KINK: smooth_kinks(s->mu, t, 1, r, into->tilts, into->curves); break;
  case TERM_HUBER: smooth_huber(s->mu, t, *r, into); break;
  case TERM_LOGISTIC: smooth_logistic(*r, into); break;
  case TERM_LARGEST: smooth_largest(s->mu, t->count, r, into); break;
  case TERM_NORM: smooth_norm(s, t, r, into); break;
  case TERM_BALL:
    if (s->ball->norm == NORM_L1) return diamond_barrier(s, r, into);
    return (s->ball->norm == NORM_LINF ? cube_barrier : power_barrier)(s, r, into);
  }
  return true;
}
