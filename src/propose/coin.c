/* Failure is not monotone in n. But with the lead of heads over tails fixed it is, and so it nearly
   is in the lead, at the least n that allows that lead. */
#include "search.h"
#include "shortfall.h"
#include <float.h>
#include <tgmath.h>

/* Leads that are tried past the first that does not fail. */
enum { SPARE_LEADS = 8 };

typedef struct {
  rough_goal goal;
  rough lead;
  bool margin;
} coin;

/* With n = lead + 2 tails. The normal law settles all but the close cases. */
static bool fails_with_tails(rough tails, void *context) {
  const coin *c = context;
  const rough n = c->lead + 2 * tails, bias = c->goal.excess / 2, p = (1 + bias) / 2;
  const rough_tosses t = {n, c->lead + tails, p, tails, (1 - bias) / 2, (c->lead - n * bias) / 2};
  const rough spread = sqrt(n * t.p * t.q);
  const rough normal = erfc(-(t.gap + 0.5L) / (spread * sqrt(2.0L))) / 2;
  const rough doubt = (bias + 1 / spread) / spread;
  if (c->margin && spread > 1e4L) return normal > c->goal.delta + doubt + 1e-9L;
  if (spread > 100 && fabs(normal - c->goal.delta) > doubt) return normal > c->goal.delta;
  return estimate_log_at_least(rough_flipped(t)) > log(c->goal.delta);
}

static rough fewest_tails(const coin *c) {
  if (c->lead == 0) return 1;
  return fmax(0, ceil((c->lead / c->goal.slack - c->lead / 2) * (1 - 4 * LDBL_EPSILON)));
}

static bool lead_can_fail(rough lead, void *context) {
  coin *c = context;
  c->lead = lead;
  return (lead == 0 || c->goal.slack > 0) && fails_with_tails(fewest_tails(c), c);
}

shortfall propose_coin(rough_goal g, bool margin) {
  coin c = {g, 0, margin};
  const rough last = last_true(lead_can_fail, &c, 0);
  shortfall found = {0, 0};
  for (int spare = 0; spare <= SPARE_LEADS; spare++)
    if (lead_can_fail(last + spare, &c))
      found.samples =
          fmax(found.samples, c.lead + 2 * last_true(fails_with_tails, &c, fewest_tails(&c)));
  return found;
}
