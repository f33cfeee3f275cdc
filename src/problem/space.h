/* What a problem asks of each of its losses: the norm on R^d, and the limits L and c. */
#pragma once
#include "norm.h"

typedef struct {
  int dim;
  norm norm;
  num lipschitz, bound;
} space;

/*@ predicate SpaceFormed(space *s) = \valid_read(s) && 0 <= s->dim && NormFormed(&s->norm);

    predicate Fits(Function f, space *s) =
      Admissible(f, Primal(&s->norm), s->dim, Value(s->lipschitz), Value(s->bound)); */
