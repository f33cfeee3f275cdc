#include "least_limits.h"
#include "../engine/memory.h"
#include "../propose/rationals.h"
#include "../propose/rough.h"
#include "steps.h"
#include <math.h>

typedef struct {
  double lipschitz, bound;
} estimate;

/* The checks of src/problem/, in doubles. */
static estimate limits_of(const batch *b, const population *p, int z, double *center) {
  const term *t = p->terms + z;
  if (b->losses[z].shape.kind == LOSS_DISTANCE) {
    for (int i = 0; i < p->ball.dim; i++)
      center[i] = mpq_get_d(b->rationals + b->losses[z].vectors + i);
    const double far = ball_norm(&p->ball, center), top = t->high * (far + 1) + t->offset;
    return (estimate){t->high, fmax(top, -t->high * fmax(0, far - 1) - t->offset)};
  }
  if (t->kind == TERM_HUBER) {
    const double reach = ball_dual(&p->ball, piece_slope(p, t->first));
    const double widest = reach + fabs(p->offsets[t->first]);
    return (estimate){t->high * reach, fmax(term_of_pieces(&p->ball, t, &widest), -t->offset)};
  }
  double steepest = 0, top = -INFINITY, depth = INFINITY;
  for (int k = t->first; k < t->first + t->count; k++) {
    const double reach = ball_dual(&p->ball, piece_slope(p, k));
    steepest = fmax(steepest, reach);
    top = fmax(top, p->offsets[k] + reach);
    depth = fmin(depth, reach - p->offsets[k]);
  }
  return (estimate){steepest, fmax(top, depth)};
}

static void set_loose(mpq_ptr limit, double near) {
  set_rounded(limit, near * (1 + 1e-9), 6, MPFR_RNDU);
}

static void tighten(batch *b, int at, double near) {
  mpq_ptr limit = b->rationals + at;
  set_simplest(limit, near, 1e-14 * near);
  const bool simple = mpz_cmp_ui(mpq_denref(limit), 1000000) <= 0;
  if (!simple || hypothesis_test(b, HYPOTHESIS_LIMITS) != YES) set_loose(limit, near);
}

bool propose_limits(batch *b, const population *p) {
  double *center = zeroed((size_t)p->ball.dim, sizeof *center);
  estimate most = {0, 0};
  for (int z = 0; z < p->outcomes; z++) {
    const estimate own = limits_of(b, p, z, center);
    most = (estimate){fmax(most.lipschitz, own.lipschitz), fmax(most.bound, own.bound)};
  }
  free(center);
  set_loose(b->rationals + AT_LIPSCHITZ, most.lipschitz);
  set_loose(b->rationals + AT_BOUND, most.bound);
  tighten(b, AT_LIPSCHITZ, most.lipschitz);
  tighten(b, AT_BOUND, most.bound);
  return hypothesis_test(b, HYPOTHESIS_LIMITS) == YES;
}
