/* Binomial tails in long doubles. They steer searches, and choose the depth of the proved ones. */
#pragma once

enum { FRACTION_MOST_DEPTH = 1 << 18 };

typedef long double rough;

rough log_factorial(rough n);

/* As in bounds/tosses.h, but n and k need not be whole. */
typedef struct {
  rough n, k, p, rest, q, gap;
} rough_tosses;

rough_tosses rough_flipped(rough_tosses t);

/* k ln(k / mean) - gap, where gap = k - mean. */
rough estimate_deviance(rough k, rough mean, rough gap);

/* Of k heads, for 0 <= k <= n and 0 < p < 1; and of k or more. */
rough estimate_log_exactly(rough_tosses t);
rough estimate_log_at_least(rough_tosses t);

/* How deep the continued fraction must go for this relative error, up to FRACTION_MOST_DEPTH. */
int estimate_depth(rough_tosses t, double tolerance);
