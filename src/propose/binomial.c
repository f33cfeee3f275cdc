#include "binomial.h"
#include <stdbool.h>
#include <tgmath.h>

rough_tosses rough_flipped(rough_tosses t) {
  return (rough_tosses){t.n, t.rest, t.q, t.k, t.p, -t.gap};
}

static rough_tosses complement(rough_tosses t) {
  return (rough_tosses){t.n, t.rest + 1, t.q, t.k - 1, t.p, 1 - t.gap};
}

rough estimate_deviance(rough k, rough mean, rough gap) {
  const rough v = gap / (k + mean);
  if (fabs(v) > 0.125L) return k > 0 ? k * log(k / mean) - gap : -gap;
  rough series = 0;
  for (int odd = 23; odd > 1; odd -= 2) series = (series + 1.0L / odd) * v * v;
  return v * (gap + 2 * k * series);
}

rough log_factorial(rough n) {
  int sign; /* lgamma would write it to a variable that all threads share */
  return lgammal_r(n + 1, &sign);
}

static rough log_stirling(rough n) {
  if (n < 100) return n > 0 ? log_factorial(n) + n - n * log(n) : 0;
  const rough y = 1 / (n * n), two_pi = 6.283185307179586476925L;
  return log(two_pi * n) / 2 + (1.0L / 12 - y * (1.0L / 360 - y * (1.0L / 1260 - y / 1680))) / n;
}

/* From the top down, by Steed's method: each level adds a known change, so it knows when to stop. */
static rough fraction(rough_tosses t, double tolerance, int *depth) {
  rough value = 0, change = 1, ratio = 0, numerator = 0, shift = 0;
  for (*depth = 0; *depth < FRACTION_MOST_DEPTH && fabs(change) > tolerance * value; ++*depth) {
    const rough j = *depth, w = t.k + 2 * j, over = 1 / (w * (w + 1) * (w + 2) * t.q);
    const rough tails = t.q * (t.k * (3 * j + 1) + 2 * j * (2 * j + 1));
    const rough base = (tails + (t.k + j) * (t.gap + j * t.p)) * (w + 2) * over;
    const rough next = j > 0 ? 1 / ((base < 1 ? base : 1) + shift + numerator * ratio) : 0;
    change = j == 0 ? base : j == 1 ? numerator * next : -change * numerator * ratio * next;
    value += change;
    ratio = next;
    shift = (j + 1) * (t.n + j + 1) * t.p * w * over;
    numerator = t.rest > j ? (t.rest - j) * (t.k + j) * t.p * (w + 2) * over * shift : 0;
  }
  return value;
}

static bool is_certain(rough_tosses t) { return t.k <= 0 || t.rest < 0 || t.p <= 0 || t.q <= 0; }

rough estimate_log_exactly(rough_tosses t) {
  const rough surprise =
      estimate_deviance(t.k, t.n * t.p, t.gap) + estimate_deviance(t.rest, t.n * t.q, -t.gap);
  const rough sides = log_stirling(t.k) + log_stirling(t.rest);
  return log_stirling(t.n) - sides - surprise;
}

static rough log_outer_tail(rough_tosses t) {
  if (is_certain(t)) return t.k <= 0 || (t.q <= 0 && t.rest >= 0) ? 0 : -INFINITY;
  int depth;
  return estimate_log_exactly(t) - log(fraction(t, 1e-19, &depth));
}

rough estimate_log_at_least(rough_tosses t) {
  if (is_certain(t) || t.gap >= 0) return log_outer_tail(t);
  return log1p(-fmin(1, exp(log_outer_tail(complement(t)))));
}

int estimate_depth(rough_tosses t, double tolerance) {
  int depth = 0;
  if (!is_certain(t)) fraction(t.gap >= 0 ? t : complement(t), tolerance, &depth);
  return depth + 1;
}
