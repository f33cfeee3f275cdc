#include "ridge.h"
#include "../../specs/lemmas/ridge.acsl"
#include "huber.h"
#include "vectors.h"

/*@ assigns \nothing; ensures Value(\result) == Softplus(Value(r)); */
PROVED num softplus(num r) {
  const num rest = num_log(num_add(num_int(1), num_exp(num_neg(num_abs(r)))));
  return num_add(num_max(r, num_int(0)), rest);
}

/*@ requires \valid_read(f); assigns \nothing;
    ensures Value(\result) == Profile(f->shape, Value(f->low), Value(f->high), Value(r)); */
PROVED num ridge_profile(const ridge *f, num r) {
  if (f->shape == PROFILE_KINK) return num_max(num_mul(f->low, r), num_mul(f->high, r));
  if (f->shape == PROFILE_HUBER) return huber(r, f->high);
  return softplus(r);
}

PROVED num ridge_at(const ridge *f, vector x) {
  return ridge_profile(f, num_sub(f->target, num_mul(f->radius, vector_dot(f->features, x))));
}

/*@ assigns \nothing; ensures Value(\result) == Intercept(shape, Value(u)); */
PROVED num profile_intercept(profile_shape shape, num u) {
  if (shape == PROFILE_KINK) return num_int(0);
  if (shape == PROFILE_HUBER) return num_div(num_neg(num_mul(u, u)), num_int(2));
  const num rest = num_sub(num_int(1), u);
  return num_neg(num_add(num_mul(u, num_log(u)), num_mul(rest, num_log(rest))));
}

PROVED minorant ridge_minorant(const ridge *f, num tilt) {
  const num u = num_max(f->low, num_min(f->high, tilt));
  const mask closed = mask_of(f->shape == PROFILE_KINK || f->shape == PROFILE_HUBER);
  const mask valid = mask_or(closed, answer_is_fraction(u).yes);
  const num height = num_add(profile_intercept(f->shape, u), num_mul(u, f->target));
  const vector slope = vector_scaled(num_neg(num_mul(u, f->radius)), f->features);
  /*@ assert valid ==>
        RidgeTilted(f->shape, Value(f->low), Value(f->high), Value(f->radius), Coords(f->features),
                    Value(f->target), Value(u), Value(height), Coords(slope)); */
  return (minorant){valid, height, slope};
}

PROVED ridge_limits ridge_least_limits(const ridge *f, const norm *n) {
  const int d = vector_size(f->features);
  const num reach = num_mul(num_abs(f->radius), norm_dual(n, f->features));
  const num lipschitz = num_mul(num_max(num_neg(f->low), f->high), reach);
  const num below = ridge_profile(f, num_sub(f->target, reach));
  const num bound = num_max(below, ridge_profile(f, num_add(f->target, reach)));
  (void)d;
  //@ ghost norm_is_standard(n, d);
  /*@ assert
        RidgeLimited(f->shape, Value(f->low), Value(f->high), Value(f->radius), Coords(f->features),
                     Value(f->target), Primal(n), Dual(n), d, Value(reach), Value(lipschitz),
                     Value(bound)); */
  return (ridge_limits){lipschitz, bound};
}
