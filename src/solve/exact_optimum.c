/* A minimiser in fractions: inside the ball, or on its flat faces. */
#include "../engine/memory.h"
#include "../propose/exact_hints.h"
#include "draft.h"
#include <math.h>

typedef struct {
  mpq_ptr normal; /* where the ball pushes along one line */
  bool *free;     /* coordinates in which it pushes as it must */
} push;

static void add_cube_faces(const draft *d, equations *e, const push *of_ball) {
  for (int i = 0; i < d->dim; i++) {
    of_ball->free[i] = fabs(d->found->x[i]) > 1 - d->guess.active;
    if (!of_ball->free[i]) continue;
    mpq_set_si(of_ball->normal + i, d->found->x[i] < 0 ? -1 : 1, 1);
    add_coordinate(d, e, i, of_ball->normal + i);
  }
}

static void add_diamond_faces(const draft *d, equations *e, const push *of_ball) {
  const equation facet = equation_new(d->dim);
  mpq_set_si(facet.at, -1, 1);
  for (int i = 0; i < d->dim; i++) {
    of_ball->free[i] = fabs(d->found->x[i]) < d->guess.active;
    if (of_ball->free[i])
      add_coordinate(d, e, i, NULL);
    else
      mpq_set_si(of_ball->normal + i, d->found->x[i] < 0 ? -1 : 1, 1);
  }
  rationals_copy(facet.at + 1, of_ball->normal, d->dim);
  add_on_x(d, e, facet);
}

/* A round ball has no faces: x* is on it only if its simple fractions happen to be. */
static void add_ball(const draft *d, equations *e, const push *of_ball) {
  const ball *in = &d->found->of->ball;
  if (in->norm == NORM_LINF || d->dim == 1) {
    add_cube_faces(d, e, of_ball);
  } else if (in->norm == NORM_L1) {
    add_diamond_faces(d, e, of_ball);
  } else {
    for (int i = 0; i < d->dim; i++) {
      const double x = mpq_get_d(d->x + i);
      add_coordinate(d, e, i, d->x + i);
      if (in->norm == NORM_L2)
        mpq_set(of_ball->normal + i, d->x + i);
      else
        set_simplest(of_ball->normal + i, copysign(pow(fabs(x), in->exponent - 1), x),
                     d->guess.tolerance);
    }
  }
}

/* Coordinate i of G + push * normal = 0. */
static void add_balance(const draft *d, equations *e, const push *of_ball, int i) {
  const equation row = gradient_equation(d, i);
  mpq_set(row.at + d->unknowns, of_ball->normal + i);
  equations_add(e, row);
}

static void correct(const draft *d, const equations *e) {
  mpq_ptr by = rationals_new(d->unknowns);
  equations_solve(e, by);
  for (int i = 0; i < d->dim; i++) mpq_add(d->x + i, d->x + i, by + i);
  move_levers(d, d->b->rationals, by + d->dim);
  rationals_free(by, d->unknowns);
  derive_subgradients(d->b);
}

bool propose_exact_optimum(batch *b, const optimum *found, int attempt, bool pinned) {
  draft d = draft_new(b, found, attempt, pinned);
  const push of_ball = {rationals_new(d.dim), zeroed((size_t)d.dim, sizeof(bool))};
  equations e = equations_new(d.unknowns, d.room);
  for (int i = 0; pinned && i < d.dim; i++) add_coordinate(&d, &e, i, d.x + i);
  if (is_on_edge(found, attempt)) add_ball(&d, &e, &of_ball);
  add_kinks(&d, &e);
  for (int i = 0; i < d.dim && !e.too_long; i++)
    if (!of_ball.free[i]) add_balance(&d, &e, &of_ball, i);
  if (!e.too_long) correct(&d, &e);
  equations_free(&e);
  free(of_ball.free);
  rationals_free(of_ball.normal, d.dim);
  draft_free(&d);
  return !e.too_long;
}
