/* A problem in memory, the Problem of specs/ that it stands for, and its evaluation at a point. */
#pragma once
#include "../../specs/lemmas/problem.acsl"
#include "loss.h"

typedef struct {
  space space;
  vector weights;
  const loss *losses;
  vector minimizer;
  matrix subgradients;
} problem;

/*@ logic \list<Function> LossList(loss *f, space *s, integer n) =
      n <= 0 ? \Nil : (LossList(f, s, n - 1) ^ [| LossOf(f + (n - 1), s) |]);

    logic Problem ProblemOf(problem *p) =
      MakeProblem(p->space.dim, Primal(&p->space.norm), Coords(p->weights),
                  LossList(p->losses, &p->space, Size(p->weights)), Value(p->space.lipschitz),
                  Value(p->space.bound), Coords(p->minimizer), RowsOf(p->subgradients));

    // Only pointers and sizes: nothing here is a hypothesis of the paper.
    predicate ProblemFormed(problem *p) =
      \valid_read(p) && SpaceFormed(&p->space) && 1 <= Size(p->weights) &&
      Size(p->minimizer) == p->space.dim &&
      Shaped(RowsOf(p->subgradients), Size(p->weights), p->space.dim) &&
      \forall integer z; 0 <= z < Size(p->weights) ==> LossFormed(p->losses + z, p->space.dim);

    lemma LossList_Length: \forall loss *f, space *s, integer n;
      0 <= n ==> \length(LossList(f, s, n)) == n;
    lemma LossList_Nth: \forall loss *f, space *s, integer n, z;
      0 <= z < n ==> \nth(LossList(f, s, n), z) == LossOf(f + z, s); */

/* What most statements need to know of a point x. */
typedef struct {
  vector point;
  vector step;   /* x - x* */
  vector losses; /* f_z(x) */
  vector rises;  /* f_z(x) - f_z(x*) */
  vector gradient;
  answer in_ball;
} evaluation;

/*@ predicate Evaluates(evaluation e, Problem P, Vec x) =
      Coords(e.point) == x && Size(e.point) == Dim(P) &&
      Coords(e.step) == Minus(x, Minimizer(P)) && Size(e.step) == Dim(P) &&
      Coords(e.losses) == LossesAt(P, x) && Size(e.losses) == Outcomes(P) &&
      Coords(e.rises) == Rises(P, x) && Size(e.rises) == Outcomes(P) &&
      Coords(e.gradient) == Gradient(P) && Size(e.gradient) == Dim(P) &&
      DECIDES(e.in_ball, InK(P, x)); */

/*@ requires ProblemFormed(p) && Size(x) == p->space.dim; assigns \nothing;
    ensures DECIDES(\result, InK(ProblemOf(p), Coords(x))); */
PROVED answer problem_in_ball(const problem *p, vector x);

/*@ requires ProblemFormed(p) && Size(x) == p->space.dim; assigns \nothing;
    ensures Evaluates(\result, ProblemOf(p), Coords(x)); */
PROVED evaluation problem_evaluate(const problem *p, vector x);
