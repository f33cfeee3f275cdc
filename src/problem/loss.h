/* A loss of any kind. */
#pragma once
#include "distance.h"
#include "max_affine.h"
#include "quadratic.h"

/* Only the member that `kind` names is read. It is not a union, as WP does not model those. */
typedef struct {
  loss_kind kind;
  max_affine as_max_affine;
  distance as_distance;
  quadratic as_quadratic;
} loss;

/*@ logic Function LossOf(loss *f, space *s) =
      f->kind == LOSS_MAX_AFFINE ? MaxAffineOf(&f->as_max_affine) :
      f->kind == LOSS_DISTANCE ? DistanceOf(&f->as_distance, s) : QuadraticOf(&f->as_quadratic);

    predicate LossFormed(loss *f, integer d) =
      \valid_read(f) &&
      (f->kind == LOSS_MAX_AFFINE ? MaxAffineFormed(&f->as_max_affine, d) :
       f->kind == LOSS_DISTANCE ? DistanceFormed(&f->as_distance, d) :
                                  QuadraticFormed(&f->as_quadratic, d)); */

/*@ requires SpaceFormed(s) && LossFormed(f, s->dim) && Size(x) == s->dim; assigns \nothing;
    ensures Value(\result) == At(LossOf(f, s), Coords(x)); */
PROVED num loss_at(const loss *f, const space *s, vector x);

/*@ requires SpaceFormed(s) && LossFormed(f, s->dim); assigns \nothing;
    ensures \result ==> Fits(LossOf(f, s), s); */
PROVED mask loss_fits(const loss *f, const space *s);

/*@ requires SpaceFormed(s) && LossFormed(f, s->dim) && Size(x) == Size(g) == s->dim;
    assigns \nothing;
    ensures \result ==> Subgradient(LossOf(f, s), s->dim, Coords(x), Coords(g)); */
PROVED mask loss_has_subgradient(const loss *f, const space *s, vector x, vector g);
