#include "net.h"
#include "../../specs/lemmas/boxes.acsl"
#include "../../specs/lemmas/packing.acsl"
#include "vectors.h"

/*@ requires CoverFormed(c) && Shaped(RowsOf(points), \length(RowsOf(points)), c->dim);
    assigns \nothing; ensures \result ==> AllInBall(Primal(&c->norm), c->dim, RowsOf(points)); */
PROVED mask all_in_ball(const cover *c, matrix points) {
  const int count = matrix_rows(points);
  mask inside = mask_of(true);
  /*@ loop invariant 0 <= j <= count;
      loop invariant inside ==>
        \forall integer k; 0 <= k < j ==> InBall(Primal(&c->norm), c->dim, \nth(RowsOf(points), k));
      loop assigns j, inside; loop variant count - j; */
  for (int j = 0; j < count; j++)
    inside = mask_and(inside, num_le(norm_primal(&c->norm, matrix_row(points, j)), num_int(1)));
  return inside;
}

/*@ requires Size(low) == Size(high); assigns \nothing;
    ensures Coords(\result) == Nearest(Coords(low), Coords(high), Size(low)); */
PROVED vector box_nearest(vector low, vector high) {
  const int d = vector_size(low);
  vector gaps = vector_empty(d);
  /*@ loop invariant 0 <= i <= d && Size(gaps) == i;
      loop invariant Coords(gaps) == Nearest(Coords(low), Coords(high), i);
      loop assigns i, gaps; loop variant d - i; */
  for (int i = 0; i < d; i++) {
    const num gap = num_max(vector_at(low, i), num_neg(vector_at(high, i)));
    gaps = vector_append(gaps, num_max(num_int(0), gap));
  }
  return gaps;
}

/*@ requires Size(low) == Size(high) == Size(y); assigns \nothing;
    ensures Coords(\result) == Farthest(Coords(low), Coords(high), Coords(y), Size(low)); */
PROVED vector box_farthest(vector low, vector high, vector y) {
  const int d = vector_size(low);
  vector gaps = vector_empty(d);
  /*@ loop invariant 0 <= i <= d && Size(gaps) == i;
      loop invariant Coords(gaps) == Farthest(Coords(low), Coords(high), Coords(y), i);
      loop assigns i, gaps; loop variant d - i; */
  for (int i = 0; i < d; i++) {
    const num center = vector_at(y, i);
    const num above = num_sub(vector_at(high, i), center);
    gaps = vector_append(gaps, num_max(above, num_sub(center, vector_at(low, i))));
  }
  return gaps;
}

/*@ requires CoverFormed(c) && Size(low) == Size(high) == c->dim && 0 <= cuts <= BOX_MOST_CUTS;
    decreases BOX_MOST_CUTS - cuts; assigns \nothing;
    ensures \result ==> BoxCovered(Primal(&c->norm), c->dim, RowsOf(c->net), Value(c->radius),
                                   Coords(low), Coords(high)); */
PROVED mask box_covered(const cover *c, int node, int cuts, vector low, vector high) {
  if (node < 0 || node >= c->box_count) return mask_of(false);
  const int entry = c->boxes[node];
  //@ ghost norm_is_standard(&c->norm, c->dim);
  if (entry == BOX_OUTSIDE)
    return num_lt(num_int(1), norm_primal(&c->norm, box_nearest(low, high)));
  if (entry >= 0) {
    if (entry >= matrix_rows(c->net)) return mask_of(false);
    const vector gaps = box_farthest(low, high, matrix_row(c->net, entry));
    const mask near = num_le(norm_primal(&c->norm, gaps), c->radius);
    /*@ assert near ==> BoxNear(Primal(&c->norm), c->dim, RowsOf(c->net), Value(c->radius),
                                Coords(low), Coords(high), entry); */
    return near;
  }
  if (cuts == BOX_MOST_CUTS || entry <= -c->box_count) return mask_of(false);
  const int axis = cuts % c->dim;
  const num cut = num_div(num_add(vector_at(low, axis), vector_at(high, axis)), num_int(2));
  const mask lower = box_covered(c, -entry, cuts + 1, low, vector_replaced(high, axis, cut));
  const mask upper = box_covered(c, 1 - entry, cuts + 1, vector_replaced(low, axis, cut), high);
  /*@ assert lower && upper ==> BoxSplit(Primal(&c->norm), c->dim, RowsOf(c->net), Value(c->radius),
                                         Coords(low), Coords(high), axis, Value(cut)); */
  return mask_and(lower, upper);
}

PROVED mask cover_has_net(const cover *c) {
  const vector low = vector_repeated(num_int(-1), c->dim);
  const vector high = vector_repeated(num_int(1), c->dim);
  const mask inside = all_in_ball(c, c->net);
  //@ ghost norm_is_standard(&c->norm, c->dim);
  return mask_and(inside, box_covered(c, 0, 0, low, high));
}

/*@ requires CoverFormed(c) && 0 <= i < \length(RowsOf(c->packing)); assigns \nothing;
    ensures \result ==> ApartFromEarlier(Primal(&c->norm), RowsOf(c->packing), Value(r), i, i); */
PROVED mask apart_from_earlier(const cover *c, int i, num r) {
  const vector y = matrix_row(c->packing, i);
  mask apart = mask_of(true);
  /*@ loop invariant 0 <= j <= i;
      loop invariant apart ==>
        ApartFromEarlier(Primal(&c->norm), RowsOf(c->packing), Value(r), i, j);
      loop assigns j, apart; loop variant i - j; */
  for (int j = 0; j < i; j++) {
    const vector gap = vector_minus(y, matrix_row(c->packing, j));
    apart = mask_and(apart, num_lt(r, norm_primal(&c->norm, gap)));
  }
  return apart;
}

PROVED mask cover_has_packing(const cover *c) {
  const int count = matrix_rows(c->packing);
  const num r = num_mul(num_int(2), c->radius);
  mask apart = mask_of(true);
  /*@ loop invariant 0 <= i <= count;
      loop invariant apart ==> SeparatedUpto(Primal(&c->norm), RowsOf(c->packing), Value(r), i);
      loop assigns i, apart; loop variant count - i; */
  for (int i = 0; i < count; i++) apart = mask_and(apart, apart_from_earlier(c, i, r));
  const mask packs = mask_and(apart, all_in_ball(c, c->packing));
  //@ ghost norm_is_standard(&c->norm, c->dim);
  //@ assert packs ==> Packs(Primal(&c->norm), c->dim, RowsOf(c->packing), Value(c->radius));
  return packs;
}
