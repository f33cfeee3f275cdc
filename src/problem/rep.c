#include "rep.h"
#include "../../specs/lemmas/rep.acsl"
#include "vectors.h"

/*@ requires ProblemFormed(p) && Size(step) == p->space.dim; assigns \nothing;
    ensures \forall Vec x; Coords(step) == Minus(x, Minimizer(ProblemOf(p))) ==>
      Coords(\result) == LinearParts(ProblemOf(p), x);
    ensures Size(\result) == Size(p->weights); */
PROVED vector linear_parts(const problem *p, vector step) {
  const num kink = num_mul(num_int(-2), p->space.bound);
  return vector_floored(kink, matrix_products(p->subgradients, step));
}

PROVED vector truncated_divergences(const problem *p, evaluation e) {
  return vector_minus(e.rises, linear_parts(p, e.step));
}

/*@ assigns \nothing;
    ensures Value(\result) == Residual(Value(w), Value(t), Value(kink), Value(a)); */
PROVED num residual(num w, num t, num kink, num a) {
  return num_sub(num_mul(w, num_max(kink, a)), num_mul(t, a));
}

/*@ assigns \nothing;
    ensures Value(\result) ==
      PeakResidual(Value(w), Value(t), Value(kink), Value(low), Value(high)); */
PROVED num peak_residual(num w, num t, num kink, num low, num high) {
  const num at_low = residual(w, t, kink, low);
  const num at_ends = num_max(at_low, residual(w, t, kink, high));
  return num_max(at_ends, residual(w, t, kink, num_max(low, num_min(high, kink))));
}

/*@ requires ProblemFormed(p) && Size(gaps) == Size(t) == Size(p->weights); assigns \nothing;
    ensures Value(\result) ==
      RepCeiling(ProblemOf(p), Dual(&p->space.norm), Coords(gaps), Coords(t)); */
PROVED num rep_ceiling(const problem *p, vector gaps, vector t) {
  const int m = vector_size(p->weights);
  const num kink = num_mul(num_int(-2), p->space.bound);
  num peaks = num_int(0);
  /*@ loop invariant 0 <= z <= m;
      loop invariant Value(peaks) ==
        PeakResidualsUpto(ProblemOf(p), Dual(&p->space.norm), Coords(gaps), Coords(t), z);
      loop assigns z, peaks; loop variant m - z; */
  for (int z = 0; z < m; z++) {
    const vector g = matrix_row(p->subgradients, z);
    const num reach = norm_dual(&p->space.norm, g), center = vector_dot(g, p->minimizer);
    const num low = num_sub(num_neg(reach), center), high = num_sub(reach, center);
    const num w = vector_at(gaps, z);
    const num peak = peak_residual(w, vector_at(t, z), kink, low, high);
    /*@ assert Value(peak) ==
          PeakResidualOf(ProblemOf(p), Dual(&p->space.norm), Coords(gaps), Coords(t), z); */
    peaks = num_add(peaks, peak);
  }
  const vector slope = matrix_mix(t, p->subgradients, p->space.dim);
  const num reach = norm_dual(&p->space.norm, slope);
  return num_add(num_sub(reach, vector_dot(slope, p->minimizer)), peaks);
}

/*@ requires ProblemFormed(p) && Size(frequencies) == Size(p->weights) && Size(x) == p->space.dim;
    assigns \nothing;
    ensures \forall Sample S; Weighs(Coords(frequencies), S, Size(p->weights)) ==>
      Value(\result) == RepAt(ProblemOf(p), S, Coords(x)); */
PROVED num rep_at(const problem *p, vector frequencies, vector x) {
  const vector parts = linear_parts(p, vector_minus(x, p->minimizer));
  //@ assert Coords(parts) == LinearParts(ProblemOf(p), Coords(x));
  const num mean = vector_dot(p->weights, parts);
  return num_sub(mean, vector_dot(frequencies, parts));
}

PROVED answer rep_at_most(const problem *p, vector frequencies, const rep_hints *hints, num r) {
  const vector gaps = vector_minus(p->weights, frequencies);
  const mask certified = num_le(rep_ceiling(p, gaps, hints->multipliers), r);
  //@ ghost norm_is_standard(&p->space.norm, p->space.dim);
  /*@ assert \forall Sample S; certified && Weighs(Coords(frequencies), S, Size(p->weights)) ==>
        RepCertified(ProblemOf(p), S, Dual(&p->space.norm), Coords(frequencies),
                     Coords(hints->multipliers), Value(r)); */
  if (mask_all(certified)) return answer_if(certified);
  const mask exceeds = num_lt(r, rep_at(p, frequencies, hints->probe));
  return (answer){certified, mask_and(exceeds, problem_in_ball(p, hints->probe).yes)};
}
