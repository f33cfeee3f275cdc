#include "loss.h"

PROVED num loss_at(const loss *f, const space *s, vector x) {
  if (f->kind == LOSS_MAX_AFFINE) return max_affine_at(&f->as_max_affine, x);
  if (f->kind == LOSS_DISTANCE) return distance_at(&f->as_distance, s, x);
  return quadratic_at(&f->as_quadratic, x);
}

PROVED mask loss_fits(const loss *f, const space *s) {
  if (f->kind == LOSS_MAX_AFFINE) return max_affine_fits(&f->as_max_affine, s);
  if (f->kind == LOSS_DISTANCE) return distance_fits(&f->as_distance, s);
  return quadratic_fits(&f->as_quadratic, s);
}

PROVED mask loss_has_subgradient(const loss *f, const space *s, vector x, vector g) {
  if (f->kind == LOSS_MAX_AFFINE) return max_affine_has_subgradient(&f->as_max_affine, x, g);
  if (f->kind == LOSS_DISTANCE) return distance_has_subgradient(&f->as_distance, s, x, g);
  return quadratic_has_subgradient(&f->as_quadratic, x, g);
}
