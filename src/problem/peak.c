#include "peak.h"
#include "dual.h"
#include "vectors.h"

/*@ requires ProblemFormed(p) && Size(g) == p->space.dim; assigns \nothing;
    ensures Value(\result) == Height(ProblemOf(p), Coords(g)); */
PROVED num height_along(const problem *p, vector g) {
  const num reach = dual_norm(&p->space.norm, g);
  return num_sub(reach, vector_dot(g, p->minimizer));
}

PROVED num depth_along(const problem *p, vector g) {
  const num reach = dual_norm(&p->space.norm, g);
  const num fall = num_add(reach, vector_dot(g, p->minimizer));
  return num_max(num_int(0), num_sub(fall, num_mul(num_int(2), p->space.bound)));
}

/*@ assigns \nothing; ensures Value(\result) == Lowered(Value(low), Value(w), Value(a)); */
PROVED num lowered(num low, num w, num a) {
  return num_add(low, num_mul(num_min(w, num_int(0)), a));
}

/*@ assigns \nothing; ensures Value(\result) == Raised(Value(high), Value(w), Value(a)); */
PROVED num raised(num high, num w, num a) {
  return num_add(high, num_mul(num_max(w, num_int(0)), a));
}

/*@ predicate Partly(bracket b, problem *p, Vec w, integer z) =
      PartlyBetween(ProblemOf(p), w, z, Value(b.low), Value(b.high)); */

/*@ requires ProblemFormed(p) && 0 <= z < Size(w) == Size(p->weights);
    requires Partly(linear, p, Coords(w), z);
    requires Value(depth) == Depth(ProblemOf(p), \nth(RowsOf(p->subgradients), z));
    assigns \nothing; ensures Partly(\result, p, Coords(w), z + 1); */
PROVED bracket shift_peak(vector w, int z, num depth,
                          bracket linear) /*@ ghost (const problem *p) */ {
  const num weight = vector_at(w, z), low = lowered(linear.low, weight, depth);
  const num high = raised(linear.high, weight, depth);
  /*@ assert PartlyShifts(ProblemOf(p), Coords(w), z, Value(linear.low), Value(linear.high),
                          Value(low), Value(high)); */
  return (bracket){low, high};
}

/*@ requires ProblemFormed(p) && 0 <= z < Size(w) == Size(p->weights);
    requires Partly(linear, p, Coords(w), z) && Partly(without, p, Replaced(Coords(w), z, 0.0), z);
    requires Value(depth) == Depth(ProblemOf(p), \nth(RowsOf(p->subgradients), z));
    assigns \nothing; ensures Partly(\result, p, Coords(w), z + 1); */
PROVED bracket split_peak(const problem *p, vector w, int z, num depth, bracket linear,
                          bracket without) {
  const num weight = vector_at(w, z), kink = num_mul(num_int(-2), p->space.bound);
  const num height = height_along(p, matrix_row(p->subgradients, z));
  //@ assert Value(kink) == -2.0 * LossBound(ProblemOf(p));
  //@ assert Value(height) == Height(ProblemOf(p), \nth(Subgradients(ProblemOf(p)), z));
  const num flat_low = raised(lowered(without.low, weight, height), weight, kink);
  const num flat_high = raised(lowered(without.high, weight, kink), weight, kink);
  const num low = num_max(lowered(linear.low, weight, depth), flat_low);
  const num smaller = num_min(linear.high, flat_high), larger = num_max(linear.high, flat_high);
  const num high = num_select(num_le(weight, num_int(0)), smaller, larger);
  /*@ assert PartlySplits(ProblemOf(p), Coords(w), z, Value(linear.low), Value(linear.high),
                          Value(without.low), Value(without.high), Value(low), Value(high)); */
  return (bracket){low, high};
}

/*@ requires ProblemFormed(p) && 0 <= z <= Size(w) == Size(p->weights) && 0 <= splits;
    decreases z; assigns \nothing; ensures Partly(\result, p, Coords(w), z); */
PROVED bracket partial_peak(const problem *p, vector w, int z, int splits) {
  if (z == 0) {
    const num height = height_along(p, matrix_mix(w, p->subgradients, p->space.dim));
    //@ assert PartlyLinear(ProblemOf(p), Coords(w), Value(height));
    return bracket_of(height);
  }
  const int last = z - 1;
  const num depth = depth_along(p, matrix_row(p->subgradients, last));
  const mask idle = num_le(num_min(depth, num_abs(vector_at(w, last))), num_int(0));
  if (mask_all(idle) || splits == 0)
    return shift_peak(w, last, depth, partial_peak(p, w, last, splits)) /*@ ghost (p) */;
  const bracket linear = partial_peak(p, w, last, splits - 1);
  const bracket without = partial_peak(p, vector_replaced(w, last, num_int(0)), last, splits - 1);
  return split_peak(p, w, last, depth, linear, without);
}

PROVED bracket peak(const problem *p, vector w) {
  const bracket whole = partial_peak(p, w, vector_size(w), PEAK_MOST_SPLITS);
  /*@ assert Setting(ProblemOf(p)) ==>
        WhollyBetween(ProblemOf(p), Coords(w), Value(whole.low), Value(whole.high)); */
  return (bracket){num_max(num_int(0), whole.low), whole.high};
}

PROVED bracket rep_bracket(const problem *p, vector frequencies) {
  /*@ assert \forall Sample S;
        Setting(ProblemOf(p)) && Weighs(Coords(frequencies), S, Size(p->weights)) ==>
        RepWeighed(ProblemOf(p), S, Coords(frequencies)); */
  return peak(p, vector_minus(p->weights, frequencies));
}
