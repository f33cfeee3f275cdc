#include "minimum.h"
#include "../../specs/lemmas/minimum.acsl"
#include "distribution.h"
#include "minorant.h"
#include "vectors.h"

/*@ requires 0 <= d && MaxAffineFormed(f, d); assigns \nothing;
    ensures LiesBelow(\result, MaxAffineOf(f), d); */
PROVED minorant mixed_minorant(const max_affine *f, int d) {
  const mask mixes = distribution_check(f->mixing).yes;
  //@ assert mixes ==> MixesPieces(RowsOf(f->slopes), Coords(f->offsets), Coords(f->mixing), d);
  const vector slope = matrix_mix(f->mixing, f->slopes, d);
  return (minorant){mixes, vector_dot(f->mixing, f->offsets), slope};
}

/*@ requires SpaceFormed(s) && LossFormed(f, s->dim) && Size(x) == Size(g) == s->dim;
    assigns \nothing; ensures LiesBelow(\result, LossOf(f, s), s->dim); */
PROVED minorant tangent_minorant(const loss *f, const space *s, vector x, vector g) {
  const mask touches = loss_has_subgradient(f, s, x, g);
  const num value = loss_at(f, s, x), height = num_sub(value, vector_dot(g, x));
  //@ assert touches ==> TangentAt(LossOf(f, s), s->dim, Coords(x), Coords(g), Value(height));
  return (minorant){touches, height, g};
}

/* Every short g touches a distance at its centre. */
/*@ requires SpaceFormed(s) && LossFormed(f, s->dim) && Size(x) == Size(g) == s->dim;
    assigns \nothing; ensures LiesBelow(\result, LossOf(f, s), s->dim); */
PROVED minorant loss_minorant(const loss *f, const space *s, vector x, vector g) {
  if (f->kind == LOSS_MAX_AFFINE) return mixed_minorant(&f->as_max_affine, s->dim);
  if (f->kind == LOSS_DISTANCE) return tangent_minorant(f, s, f->as_distance.center, g);
  return tangent_minorant(f, s, x, g);
}

/*@ requires ProblemFormed(p); assigns \nothing;
    ensures Size(\result.slope) == p->space.dim;
    ensures \result.valid ==>
      BelowRisk(ProblemOf(p), Value(\result.height), Coords(\result.slope), Size(p->weights)); */
PROVED minorant risk_minorant(const problem *p) {
  const int m = vector_size(p->weights);
  mask valid = mask_of(true);
  num height = num_int(0);
  vector slope = vector_repeated(num_int(0), p->space.dim);
  /*@ loop invariant 0 <= z <= m && Size(slope) == p->space.dim;
      loop invariant valid ==> BelowRisk(ProblemOf(p), Value(height), Coords(slope), z);
      loop assigns z, valid, height, slope; loop variant m - z; */
  for (int z = 0; z < m; z++) {
    const num weight = vector_at(p->weights, z);
    const minorant own =
        loss_minorant(p->losses + z, &p->space, p->minimizer, matrix_row(p->subgradients, z));
    const num sum = num_add(height, num_mul(weight, own.height));
    const vector next = vector_plus(slope, vector_scaled(weight, own.slope));
    valid = mask_and(valid, mask_and(own.valid, num_le(num_int(0), weight)));
    /*@ assert valid ==> BelowRiskNext(ProblemOf(p), z, Value(height), Coords(slope),
                                       Value(own.height), Coords(own.slope), Value(sum),
                                       Coords(next)); */
    height = sum;
    slope = next;
  }
  return (minorant){valid, height, slope};
}

PROVED least_risk problem_minimum(const problem *p) {
  const minorant below = risk_minorant(p);
  const num low = minorant_floor(&p->space.norm, below);
  const evaluation at = problem_evaluate(p, p->minimizer);
  const num high = vector_dot(p->weights, at.losses);
  return (least_risk){below.valid, at.in_ball.yes, {low, high}};
}
