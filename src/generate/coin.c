/* Two linear losses along one normal of the ball: a biased coin. Its sample means stray as far as
   any bounded variable's. */
#include "problems.h"

batch *coin_problem(problem_plan *plan) {
  static const loss_shape losses[] = {{LOSS_MAX_AFFINE, 1}, {LOSS_MAX_AFFINE, 1}};
  chooser *c = plan->choices;
  for (int z = 0; z < 2; z++) plan->sections[z] = ABOUT_OUTCOME_0 + z;
  batch *b = start_problem(plan, losses, 2);
  column *row = b->columns, *p = row + b->at.weights, *minimizer = row + b->at.minimizer;
  enter(c, ABOUT_POINT);
  p[1] = positive_dial(c, LONG / 2) / 2;
  p[0] = 1 - p[1];
  const column slopes[] = {-signed_dial(c, LONG / 2), every(1)}, reach = signed_dial(c, SHORT);
  const column side = -column_sign(p[0] * slopes[0] + p[1] * slopes[1]);
  for (int i = 0; i < plan->in.dim; i++) {
    minimizer[i] *= side;
    row[b->at.point + i] = -reach * minimizer[i];
    for (int z = 0; z < 2; z++)
      row[b->at.subgradients + z * plan->in.dim + i] = row[b->losses[z].vectors + i] =
          slopes[z] * row[b->at.probe + i];
  }
  row[b->losses[0].mixing] = row[b->losses[1].mixing] = every(1);
  return b;
}
