#include "equations.h"
#include "../engine/memory.h"
#include "../propose/rationals.h"
#include <math.h>

equations equations_new(int unknowns, const double *room) {
  return (equations){unknowns, 0, room, zeroed((size_t)unknowns, sizeof(equation)), false};
}

void equations_free(equations *e) {
  for (int i = 0; i < e->count; i++) rationals_free(e->rows[i].at, e->rows[i].length);
  free(e->rows);
}

equation equation_new(int unknowns) {
  return (equation){rationals_new(unknowns + 1), unknowns + 1, 0};
}

static int roomiest(const equations *e, const equation *row) {
  int best = 0;
  double most = -1;
  for (int j = 1; j < row->length; j++) {
    const double room = fabs(mpq_get_d(row->at + j)) * e->room[j - 1];
    if (mpq_sgn(row->at + j) != 0 && room > most) best = j, most = room;
  }
  return best;
}

void equations_add(equations *e, equation fresh) {
  mpq_t factor;
  mpq_init(factor);
  for (int i = 0; i < e->count && !e->too_long; i++) {
    const equation *old = e->rows + i;
    mpq_div(factor, fresh.at + old->pivot, old->at + old->pivot);
    mpq_neg(factor, factor);
    rationals_add_scaled(fresh.at, factor, old->at, old->length);
    e->too_long = mpz_sizeinbase(mpq_denref(factor), 2) > EQUATIONS_MOST_BITS;
  }
  mpq_clear(factor);
  fresh.pivot = e->too_long ? 0 : roomiest(e, &fresh);
  if (fresh.pivot)
    e->rows[e->count++] = fresh;
  else
    rationals_free(fresh.at, fresh.length);
}

void equations_solve(const equations *e, mpq_ptr solution) {
  mpq_t rest;
  mpq_init(rest);
  for (int i = e->count - 1; i >= 0; i--) {
    const equation *row = e->rows + i;
    rationals_affine(rest, row->at, row->at + 1, solution, row->length - 1);
    mpq_div(rest, rest, row->at + row->pivot);
    mpq_neg(solution + row->pivot - 1, rest);
  }
  mpq_clear(rest);
}
