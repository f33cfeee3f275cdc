#include "parameters.h"
#include "search.h"
#include <tgmath.h>

static const rough MOST_SAMPLES = 1e2000L, LEAST_EXCESS = 1e-60L, TRIVIAL_EXCESS = 2;

typedef struct {
  rough_goal goal;
  rough samples; /* 0: it is what is sought; otherwise the excess is */
  rough slack_share;
  parameters at;
  rough cost, rep; /* of the nets, and the bound on Rep at n = 1 */
  rough first;     /* the objective is relative to it, to keep a long double's digits */
} quest;

/* Negative once the plan works. */
static rough shortage(rough unknown, void *context) {
  const quest *q = context;
  const rough n = q->samples ? q->samples : unknown, excess = q->samples ? unknown : q->goal.excess;
  const rough slack = q->goal.slack + q->slack_share * excess;
  if (q->at.by == ROUTE_LINE) {
    const rough gap = fmax(0, excess - slack) / q->goal.lipschitz, near = exp(-n * gap * gap / 8);
    return near + near * near * near * near - q->goal.delta;
  }
  const rough seen = (slack + q->rep / sqrt(n)) / (4 * (1 - q->at.gamma)), share = excess / 4;
  if (seen >= share) return q->cost;
  return q->cost - n * (estimate_deviance(seen, share, seen - share) +
                        estimate_deviance(1 - seen, 1 - share, share - seen));
}

static rough least_between(quest *q, rough low, rough high) {
  return boundary_of(shortage, q, (boundary_search){low, high, q->at.least, 0});
}

static rough least_samples(quest *q) { return least_between(q, 0.5L, MOST_SAMPLES); }

/* Past the trivial excess it grows with the samples that are missing, so that a search has a slope. */
static rough least_unknown(quest *q) {
  if (!q->samples) return least_samples(q);
  if (shortage(TRIVIAL_EXCESS, q) < 0) return least_between(q, LEAST_EXCESS, TRIVIAL_EXCESS);
  quest trivial = *q;
  trivial.samples = 0;
  trivial.goal.excess = TRIVIAL_EXCESS;
  return TRIVIAL_EXCESS * fmax(1, least_samples(&trivial) / q->samples);
}

static rough logistic(double x) { return 1 / (1 + exp(-fmax(-100.0L, fmin(15.0L, x)))); }

static void choose(quest *q, const double *x) {
  const rough_goal g = q->goal;
  const rough spent = q->slack_share + g.slack / (q->samples ? TRIVIAL_EXCESS : g.excess);
  q->at.gamma = (1 - spent) * logistic(x[0]);
  /* Chebyshev's bound has no use for a chance above 1/2, and a search would stall on that kink. */
  const rough spare = q->at.by == ROUTE_EUCLIDEAN ? fmax(0, g.delta - 0.5L) : 0;
  q->at.risk = spare + (g.delta - spare) * logistic(x[1]);
  const rough k = g.lipschitz / q->at.gamma, chance = g.delta - q->at.risk;
  q->cost = g.dim * (log1p(k) + k * log1p(1 / k)) - log(q->at.risk);
  q->rep = q->at.by == ROUTE_EUCLIDEAN
               ? 2 * sqrt(1 / fmin(0.5L, chance) - 1)
               : 2 * g.lipschitz * sqrt(g.rad_rate) + sqrt(-8 * log(chance));
}

/* A long double's last digits matter, so the logarithm is taken against the first value. */
static double badness(unsigned size, const double *x, double *unused, void *context) {
  (void)size, (void)unused;
  quest *q = context;
  choose(q, x);
  q->at.least = least_unknown(q);
  if (!q->first) q->first = q->at.least;
  return (double)log(q->at.least / q->first);
}

static parameters best_for(quest q, route by) {
  q.at.by = by;
  if (by == ROUTE_LINE) return (parameters){by, 0, 0, least_unknown(&q)};
  double x[] = {-1.5, -3};
  minimize(badness, &q, 2, x, 1, 1e-3);
  q.first = 0;
  minimize(badness, &q, 2, x, 0.01, 1e-8);
  badness(2, x, NULL, &q);
  return q.at;
}

static parameters best_of_all(quest q) {
  parameters best = best_for(q, ROUTE_ANY_NORM);
  for (route by = ROUTE_LINE; by < ROUTE_ANY_NORM; by++) {
    if (by == ROUTE_LINE ? q.goal.dim > 1 : !q.goal.euclidean || q.goal.lipschitz > 1) continue;
    const parameters other = best_for(q, by);
    if (other.least < best.least) best = other;
  }
  return best;
}

parameters propose_for_samples(rough_goal g) { return best_of_all((quest){.goal = g}); }

parameters propose_for_excess(rough_goal g, rough samples, rough slack_share) {
  return best_of_all((quest){.goal = g, .samples = samples, .slack_share = slack_share});
}
