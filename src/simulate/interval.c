#include "interval.h"
#include "../calculator/tail.h"
#include "../propose/binomial.h"
#include <math.h>

enum { ONE_SIDE_IN = 40, MOST_STEPS = 50 };

/* The coin that gives k >= 1 heads or more once in ONE_SIDE_IN runs. The logarithm of the tail is
   concave in the log-odds, so Newton's method finds it. */
static rough_tosses borderline_coin(rough k, rough n) {
  rough log_odds = logl(k / (n - k + 1)) - 2 * sqrtl(1 / k + 1 / (n - k + 1)), change = 1;
  rough_tosses t;
  for (int step = 0;; step++) {
    const rough p = 1 / (1 + expl(-log_odds)), q = 1 / (1 + expl(log_odds));
    t = (rough_tosses){n, k, p, n - k, q, k * q - (n - k) * p};
    if (fabsl(change) < 1e-13L || step == MOST_STEPS) return t;
    const rough tail = estimate_log_at_least(t);
    change = (tail + logl(ONE_SIDE_IN)) / (k * q * expl(estimate_log_exactly(t) - tail));
    log_odds -= change;
  }
}

static bool is_ruled_out(double p, int64_t failures, int64_t trials, tail_side side) {
  exact_tosses t;
  wide tail;
  tosses_init(&t), wide_init(&tail);
  mpq_set_si(t.n, trials, 1), mpq_set_si(t.k, failures, 1), mpq_set_d(t.p, p);
  binomial_tail(&t, side, &tail);
  mpfr_mul_ui(tail.hi, tail.hi, ONE_SIDE_IN, MPFR_RNDU);
  const bool rare = mpfr_number_p(tail.hi) && mpfr_cmp_ui(tail.hi, 1) <= 0;
  tosses_clear(&t), wide_clear(&tail);
  return rare;
}

/* Moves out from the estimate until the checker agrees. */
static double confirmed(rough estimate, int64_t failures, int64_t trials, tail_side side) {
  for (int bits = 38; bits > 0; bits -= 4) {
    const double end = (double)(estimate + ldexpl(side == AT_MOST ? estimate : -estimate, -bits));
    if (end < 1 && is_ruled_out(end, failures, trials, side)) return end;
  }
  return side == AT_MOST ? 1 : 0;
}

enclosure clopper_pearson(int64_t failures, int64_t trials) {
  const rough k = (rough)failures, n = (rough)trials;
  enclosure ends = {0, 1};
  if (k > 0) ends.lo = confirmed(borderline_coin(k, n).p, failures, trials, AT_LEAST);
  if (k < n) ends.hi = confirmed(borderline_coin(n - k, n).q, failures, trials, AT_MOST);
  return ends;
}
