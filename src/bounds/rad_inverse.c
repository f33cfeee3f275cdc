#include "rad_inverse.h"
#include "../../specs/lemmas/rad_inverse.acsl"

/* Whether Rad(K, n) >= t surely; or, unless `surely`, whether it may be. */
/*@ requires NormFormed(norm) && 1 <= d && 1 <= n; assigns \nothing;
    ensures \result && surely ==> Value(t) <= Rad(Primal(norm), d, n);
    ensures !\result && !surely ==> Rad(Primal(norm), d, n) < Value(t); */
PROVED bool rad_reaches(const norm *norm, int d, int n, num t, bool surely) {
  const answer below = bracket_lt(rad(norm, d, n), t);
  return surely ? mask_all(below.no) : !mask_all(below.yes);
}

/* A large n that reaches t, or 0. The steps double and then halve. */
/*@ requires NormFormed(norm) && 1 <= d; assigns \nothing;
    ensures 0 <= \result <= 4 * INVERSE_MOST_STEP;
    ensures surely && \result != 0 ==> Value(t) <= Rad(Primal(norm), d, \result); */
PROVED int last_reaching(const norm *norm, int d, num t, bool surely) {
  int n = 0, step = 1;
  /*@ loop invariant 1 <= step < 2 * INVERSE_MOST_STEP && n == step - 1;
      loop invariant surely && n != 0 ==> Value(t) <= Rad(Primal(norm), d, n);
      loop assigns n, step; loop variant 2 * INVERSE_MOST_STEP - step; */
  for (; step < INVERSE_MOST_STEP && rad_reaches(norm, d, n + step, t, surely); step *= 2)
    n += step;
  /*@ loop invariant 0 <= step && 0 <= n && n + 2 * step <= 4 * INVERSE_MOST_STEP;
      loop invariant surely && n != 0 ==> Value(t) <= Rad(Primal(norm), d, n);
      loop assigns n, step; loop variant step; */
  for (step /= 2; step > 0; step /= 2)
    if (rad_reaches(norm, d, n + step, t, surely)) n += step;
  return n;
}

/*@ requires Positive(dim); assigns \nothing;
    ensures Value(\result) == InverseFloor(Whole(dim), Value(factor), Value(t)); */
PROVED num inverse_floor(num dim, num factor, num t) {
  const num reach = num_mul(num_mul(factor, factor), dim);
  return num_sub(num_div(reach, num_mul(num_int(2), num_mul(t, t))), dim);
}

/* By the closed forms alone, which cost next to nothing. */
/*@ requires NormFormed(norm) && 1 <= d; assigns \nothing;
    ensures 0.0 < Value(t) ==> Between(\result, RadInverse(Primal(norm), d, Value(t))); */
PROVED bracket rad_inverse_roughly(const norm *norm, int d, num t) {
  //@ ghost norm_is_standard(norm, d);
  const rad_model model = rad_model_of(norm, positive(d));
  const num high = num_add(num_div(model.rate, num_mul(t, t)), num_int(1));
  //@ assert Value(high) == InverseCeiling(Value(model.rate), Value(t));
  /*@ assert 0.0 < Value(t) ==>
        InverseModelled(Primal(norm), d, Value(t), Value(model.rate), Whole(model.cube_dim),
                        Value(model.factor)); */
  return (bracket){inverse_floor(model.cube_dim, model.factor, t), high};
}

PROVED bracket rad_inverse(const norm *norm, int d, num t) {
  //@ ghost norm_is_standard(norm, d);
  //@ assert 0.0 < Value(t) ==> InverseDefined(Primal(norm), d, Value(t));
  const int below = last_reaching(norm, d, t, true);
  //@ assert 0.0 < Value(t) ==> RadReaches(Primal(norm), d, Value(t), below);
  const bracket closed = rad_inverse_roughly(norm, d, t);
  const num low = num_max(num_int(below + 1), closed.low);
  const bool exact = !rad_reaches(norm, d, below + 1, t, false);
  const int above = 1 + (exact ? below : last_reaching(norm, d, t, false));
  if (!exact && rad_reaches(norm, d, above, t, false)) return (bracket){low, closed.high};
  //@ assert 0.0 < Value(t) ==> RadMisses(Primal(norm), d, Value(t), above);
  return (bracket){low, num_int(above)};
}

PROVED answer rad_inverse_fits(const norm *norm, int d, num t, num times, num room) {
  const answer roughly = bracket_le(bracket_scaled(times, rad_inverse_roughly(norm, d, t)), room);
  if (mask_all(mask_or(roughly.yes, roughly.no))) return roughly;
  return bracket_le(bracket_scaled(times, rad_inverse(norm, d, t)), room);
}
