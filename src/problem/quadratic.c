#include "quadratic.h"
#include "../../specs/lemmas/quadratic.acsl"
#include "huber.h"
#include "vectors.h"

/*@ requires QuadraticFormed(f, Size(x)); assigns \nothing;
    ensures Value(\result) == Dot(Coords(f->slope), Coords(x)) + Value(f->shift); */
PROVED num quadratic_residual(const quadratic *f, vector x) {
  return num_add(vector_dot(f->slope, x), f->shift);
}

PROVED num quadratic_at(const quadratic *f, vector x) {
  return num_add(huber(quadratic_residual(f, x), f->threshold), f->offset);
}

PROVED mask quadratic_fits(const quadratic *f, const space *s) {
  const num steepness = norm_dual(&s->norm, f->slope);
  const num highest = huber(num_add(steepness, num_abs(f->shift)), f->threshold);
  const mask gentle = mask_and(num_le(num_int(0), f->threshold),
                               num_le(num_mul(f->threshold, steepness), s->lipschitz));
  const mask bounded =
      mask_and(num_le(num_neg(s->bound), f->offset), num_le(num_add(highest, f->offset), s->bound));
  //@ ghost norm_is_standard(&s->norm, s->dim);
  /*@ assert gentle && bounded ==>
        QuadraticFits(Coords(f->slope), Value(f->shift), Value(f->threshold), Value(f->offset),
                      Primal(&s->norm), Dual(&s->norm), s->dim, Value(s->lipschitz),
                      Value(s->bound)); */
  return mask_and(gentle, bounded);
}

PROVED mask quadratic_has_subgradient(const quadratic *f, vector x, vector g) {
  const vector gradient = vector_scaled(clamp(quadratic_residual(f, x), f->threshold), f->slope);
  const mask touches = mask_and(num_le(num_int(0), f->threshold), vector_equal(g, gradient));
  /*@ assert touches ==> QuadraticTouches(Coords(f->slope), Value(f->shift), Value(f->threshold),
                                          Value(f->offset), Size(x), Coords(x), Coords(g)); */
  return touches;
}
