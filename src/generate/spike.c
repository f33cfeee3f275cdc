/* A divergence that is rarely positive, and then as large as can be: the extreme case for a bound
   on a lower tail. With s = <u, x> and u normal to the ball at x*, the usual loss is -s, and the
   rare one max(s - 2, -s). At -x* their divergences are 0 and 4. */
#include "problems.h"
#include <math.h>

/* With more spikes than this in a sample, the tail's terms overflow the hardware. */
enum { MOST_SPIKES = 512, MOST_SAMPLES = 1 << 15 };

batch *spike_problem(problem_plan *plan) {
  static const loss_shape losses[] = {{LOSS_MAX_AFFINE, 1}, {LOSS_MAX_AFFINE, 2}};
  chooser *c = plan->choices;
  const int d = plan->in.dim, n = plan->shape.samples = pick_scale(c, 1, MOST_SAMPLES);
  for (int z = 0; z < 2; z++) plan->sections[z] = ABOUT_OUTCOME_0 + z;
  batch *b = start_problem(plan, losses, 2);
  column *row = b->columns, *p = row + b->at.weights;
  enter(c, ABOUT_POINT);
  p[1] = positive_dial(c, SHORT) * fmin(0.5, ldexp(MOST_SPIKES / 2.0, -ilogb(n)));
  p[0] = 1 - p[1];
  const column reach = positive_dial(c, SHORT);
  for (int i = 0; i < d; i++) {
    const column normal = row[b->at.probe + i];
    row[b->at.point + i] = -reach * row[b->at.minimizer + i];
    row[b->at.subgradients + i] = row[b->losses[0].vectors + i] = -normal;
    row[b->at.subgradients + d + i] = row[b->losses[1].vectors + i] = normal;
    row[b->losses[1].vectors + d + i] = -normal;
  }
  row[b->losses[1].offsets] = every(-2);
  row[b->losses[0].mixing] = row[b->losses[1].mixing] = every(1);
  return b;
}
