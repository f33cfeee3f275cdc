#include "problem.h"

/*@ requires ProblemFormed(p) && Size(x) == p->space.dim; assigns \nothing;
    ensures Coords(\result) == LossesAt(ProblemOf(p), Coords(x));
    ensures Size(\result) == Size(p->weights); */
PROVED vector problem_losses(const problem *p, vector x) {
  const int m = vector_size(p->weights);
  vector losses = vector_empty(m);
  /*@ loop invariant 0 <= z <= m && Size(losses) == z;
      loop invariant Coords(losses) == LossesUpto(Losses(ProblemOf(p)), Coords(x), z);
      loop assigns z, losses; loop variant m - z; */
  for (int z = 0; z < m; z++) losses = vector_append(losses, loss_at(p->losses + z, &p->space, x));
  return losses;
}

PROVED answer problem_in_ball(const problem *p, vector x) {
  return answer_le(norm_primal(&p->space.norm, x), num_int(1));
}

PROVED evaluation problem_evaluate(const problem *p, vector x) {
  const vector losses = problem_losses(p, x);
  const vector step = vector_minus(x, p->minimizer);
  const vector rises = vector_minus(losses, problem_losses(p, p->minimizer));
  const vector gradient = matrix_mix(p->weights, p->subgradients, p->space.dim);
  const answer in_ball = problem_in_ball(p, x);
  return (evaluation){x, step, losses, rises, gradient, in_ball};
}
