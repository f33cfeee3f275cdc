#include "distance.h"
#include "../../specs/lemmas/distance.acsl"

/*@ requires \valid_read(f); assigns \nothing;
    ensures Value(\result) == Value(f->scale) * Value(r) + Value(f->offset); */
PROVED num distance_profile(const distance *f, num r) {
  return num_add(num_mul(f->scale, r), f->offset);
}

PROVED num distance_at(const distance *f, const space *s, vector x) {
  return distance_profile(f, norm_primal(&s->norm, vector_minus(x, f->center)));
}

PROVED mask distance_fits(const distance *f, const space *s) {
  const num remoteness = norm_primal(&s->norm, f->center);
  const num highest = distance_profile(f, num_add(remoteness, num_int(1)));
  const num lowest = distance_profile(f, num_max(num_int(0), num_sub(remoteness, num_int(1))));
  const mask gentle = mask_and(num_le(num_int(0), f->scale), num_le(f->scale, s->lipschitz));
  const mask bounded = mask_and(num_le(highest, s->bound), num_le(num_neg(s->bound), lowest));
  //@ ghost norm_is_standard(&s->norm, s->dim);
  /*@ assert gentle && bounded ==>
        DistanceFits(Primal(&s->norm), Value(f->scale), Coords(f->center), Value(f->offset),
                     s->dim, Value(s->lipschitz), Value(s->bound)); */
  return mask_and(gentle, bounded);
}

PROVED mask distance_has_subgradient(const distance *f, const space *s, vector x, vector g) {
  const vector away = vector_minus(x, f->center);
  const mask short_enough = num_le(norm_dual(&s->norm, g), f->scale);
  const num rise = num_mul(f->scale, norm_primal(&s->norm, away));
  const mask aligned = num_le(rise, vector_dot(g, away));
  //@ ghost norm_is_standard(&s->norm, s->dim);
  /*@ assert short_enough && aligned ==>
        DistanceTouches(Primal(&s->norm), Dual(&s->norm), Value(f->scale), Coords(f->center),
                        Value(f->offset), s->dim, Coords(x), Coords(g)); */
  return mask_and(short_enough, aligned);
}
