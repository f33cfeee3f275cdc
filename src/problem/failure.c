#include "failure.h"
#include "power.h"
#include "tail.h"

/*@ requires 1 <= Size(p) == Size(v) && 0 <= n; assigns \nothing;
    ensures \result.computed ==>
      Value(\result.probability) == LowAverage(Coords(p), Coords(v), n, Value(slack)); */
PROVED tail low_average(vector p, vector v, int n, num slack) {
  return lower_tail(p, v, n, num_mul(num_int(n), slack));
}

/*@ assigns \nothing; ensures Value(\result) == HoeffdingRate(n, Value(gap), Value(reach)); */
PROVED num hoeffding_rate(int n, num gap, num reach) {
  const num square = num_mul(num_int(n), num_mul(gap, gap));
  return num_div(square, num_mul(num_int(2), num_mul(reach, reach)));
}

/*@ requires 1 <= Size(p) == Size(v) && 1 <= n; assigns \nothing;
    ensures Distribution(Coords(p)) ==>
      0.0 <= LowAverage(Coords(p), Coords(v), n, Value(slack)) <= Value(\result); */
PROVED num low_average_ceiling(vector p, vector v, int n, num slack) {
  if (vector_size(p) <= 2 && n <= FAILURE_MOST_EXACT_DRAWS) {
    const tail exact = low_average(p, v, n, slack);
    if (exact.computed) return exact.probability;
  }
  const num reach = norm_reach(v), gap = num_max(num_int(0), num_sub(vector_dot(p, v), slack));
  //@ assert Distribution(Coords(p)) ==> Spans(Coords(p), Coords(v), n, Value(reach));
  return decay(hoeffding_rate(n, gap, reach));
}

/*@ requires ProblemFormed(p) && Size(y) == p->space.dim && 1 <= n; assigns \nothing;
    ensures Distribution(Coords(p->weights)) ==>
      Charge(ProblemOf(p), n, Value(slack), Value(excess), Coords(y)) <= Value(\result); */
PROVED num charge(const problem *p, int n, num slack, num excess, vector y) {
  const vector rises = problem_evaluate(p, y).rises;
  const mask harmless = num_le(vector_dot(p->weights, rises), excess);
  //@ assert harmless ==> Excess(ProblemOf(p), Coords(y)) <= Value(excess);
  if (mask_all(harmless)) return num_int(0);
  const num ceiling = low_average_ceiling(p->weights, rises, n, slack);
  return num_select(harmless, num_int(0), ceiling);
}

/*@ requires ProblemFormed(p) && Shaped(RowsOf(net), \length(RowsOf(net)), p->space.dim) && 1 <= n;
    assigns \nothing;
    ensures Distribution(Coords(p->weights)) ==>
      ChargesUpto(ProblemOf(p), n, Value(slack), Value(excess), RowsOf(net), \length(RowsOf(net)))
      <= Value(\result); */
PROVED num union_bound(const problem *p, int n, num slack, num excess, matrix net) {
  const int count = matrix_rows(net);
  num sum = num_int(0);
  /*@ loop invariant 0 <= j <= count;
      loop invariant Distribution(Coords(p->weights)) ==>
        ChargesUpto(ProblemOf(p), n, Value(slack), Value(excess), RowsOf(net), j) <= Value(sum);
      loop assigns j, sum; loop variant count - j; */
  for (int j = 0; j < count; j++)
    sum = num_add(sum, charge(p, n, slack, excess, matrix_row(net, j)));
  return sum;
}

PROVED num failure_ceiling(const problem *p, const cover *c, int n, num slack, num excess) {
  const num zero = num_int(0), one = num_int(1), lipschitz = p->space.lipschitz;
  const num most = num_mul(num_int(2), num_min(p->space.bound, lipschitz));
  const mask trivial = mask_and(num_le(zero, excess), num_le(most, excess));
  //@ assert trivial && Posed(ProblemOf(p), n) ==> CannotFail(ProblemOf(p), n, Value(excess));
  if (mask_all(trivial)) return zero;
  const mask netted = mask_and(cover_has_net(c), num_le(zero, lipschitz));
  const num blur = num_mul(lipschitz, c->radius);
  /*@ assert netted && Posed(ProblemOf(p), n) ==>
        Netted(ProblemOf(p), n, RowsOf(c->net), Value(c->radius), Value(blur)); */
  const num sum = union_bound(p, n, num_add(slack, blur), num_sub(excess, blur), c->net);
  return num_select(trivial, zero, num_select(netted, num_min(one, sum), one));
}

PROVED num failure_floor(const problem *p, evaluation e, int n, num slack, num excess) {
  if (n > FAILURE_MOST_FLOOR_DRAWS) return num_int(0);
  const mask fails = mask_and(e.in_ball.yes, num_lt(excess, vector_dot(p->weights, e.rises)));
  /*@ assert fails && Posed(ProblemOf(p), n) ==>
        FailsAt(ProblemOf(p), n, Value(excess), Coords(e.point)); */
  const tail fooled = low_average(p->weights, e.rises, n, slack);
  if (!fooled.computed) return num_int(0);
  return num_select(fails, fooled.probability, num_int(0));
}
