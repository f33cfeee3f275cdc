/* As many samples as Theorems 1 and 2 ask for, at an accuracy where they say something. */
#include "problems.h"
#include <math.h>

enum { FEW = 12, MANY = 1 << 18 };

/* In dimension 1 or 2, Rad(K, n) is below sqrt(3 / n). */
static double rad_inverse_at_most(double t) { return 3 / (t * t) + 1; }

static double samples_asked(const order *wanted, int d, double eps, double unit, double delta) {
  const double *k = wanted->constants, e = eps / unit;
  switch (wanted->id) {
  case THEOREM_1: return k[1] * d * log(40 / eps) / eps + k[2] / (eps * eps);
  case THEOREM_1_SHARP: return k[1] * d / eps + k[2] / (eps * eps);
  case THEOREM_2:
    return k[1] * d * log(3 / e) / e + k[2] * rad_inverse_at_most(e / 2) +
           k[3] * log(4 / delta) / (e * e);
  default:
    return fmax(fmax(k[1] * (log(2 / delta) + d * log(30)) / e, k[2] * log(2 / delta) / (e * e)),
                rad_inverse_at_most(3 * e));
  }
}

/* An excess of 2 L or more cannot occur, and one below six radii is too fine for the net. */
void fill_guarantee(const problem_plan *plan, batch *b, double unit) {
  chooser *c = plan->choices;
  const int finest = (int)(32 * 6.4 * b->columns[AT_RADIUS][0]) + 1;
  const double excess = unit * (64 - pick(c, 1, 64 - finest)) / 32;
  const double eps = fmin(0.5, excess / fmax(1, plan->wanted->constants[0]));
  const double delta = ldexp(1, -pick(c, 1, 8));
  const double asked = samples_asked(plan->wanted, plan->in.dim, eps, unit, delta);
  const int enough = (int)fmax(1, fmin(0x1p30, ceil(ldexp(asked, pick(c, 0, 3)) * ROOM)));
  const bool too_few = rarely(c, 16);
  c->spoiled = c->spoiled || too_few;
  const int n = too_few ? pick_scale(c, 1, enough) : enough;
  /* In between, an exact probability of failure has millions of terms. */
  const bool slow =
      b->shape.outcomes > 2 && n > FEW && n < MANY && (too_few || !plan->wanted->proved);
  b->shape.samples = slow ? MANY : n;
  b->columns[AT_EPSILON] = every(eps);
  b->columns[AT_DELTA] = every(delta);
}
