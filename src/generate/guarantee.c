/* As many samples as Theorems 1 and 2 ask for, at an accuracy where they say something. */
#include "problems.h"
#include <math.h>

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

/* An excess of 2 L or more cannot occur, and one below 0.8 L is too fine for the net. */
void fill_guarantee(const problem_plan *plan, batch *b, double unit) {
  chooser *c = plan->choices;
  const double excess = unit * (64 - pick(c, 1, 38)) / 32;
  const double eps = fmin(0.5, excess / fmax(1, plan->wanted->constants[0]));
  const double delta = ldexp(1, -pick(c, 1, 8));
  const double asked = samples_asked(plan->wanted, plan->in.dim, eps, unit, delta);
  const double spare = ldexp(1, pick(c, 0, 3));
  const double too_few = rarely(c, 16) ? 1.0 / pick_scale(c, 2, 1 << 20) : 1;
  c->spoiled = c->spoiled || too_few < 1;
  b->shape.samples = (int)fmax(1, fmin(0x1p30, ceil(asked * spare * too_few * ROOM)));
  b->columns[AT_EPSILON] = every(eps);
  b->columns[AT_DELTA] = every(delta);
}
