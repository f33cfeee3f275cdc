#include "max_affine.h"
#include "../../specs/lemmas/max_affine.acsl"
#include "distribution.h"
#include "vectors.h"

/*@ requires MaxAffineFormed(f, Size(x)); assigns \nothing;
    ensures Coords(\result) == Pieces(RowsOf(f->slopes), Coords(f->offsets), Coords(x));
    ensures Size(\result) == Size(f->offsets); */
PROVED vector max_affine_pieces(const max_affine *f, vector x) {
  const int n = vector_size(f->offsets);
  vector pieces = vector_empty(n);
  /*@ loop invariant 0 <= k <= n && Size(pieces) == k;
      loop invariant
        Coords(pieces) == PiecesUpto(RowsOf(f->slopes), Coords(f->offsets), Coords(x), k);
      loop assigns k, pieces; loop variant n - k; */
  for (int k = 0; k < n; k++) {
    const num linear = vector_dot(matrix_row(f->slopes, k), x);
    pieces = vector_append(pieces, num_add(linear, vector_at(f->offsets, k)));
  }
  return pieces;
}

PROVED num max_affine_at(const max_affine *f, vector x) {
  return vector_largest(max_affine_pieces(f, x));
}

PROVED mask max_affine_fits(const max_affine *f, const space *s) {
  const int n = vector_size(f->offsets);
  mask all_fit = mask_of(true), one_floors = mask_of(false);
  /*@ loop invariant 0 <= k <= n;
      loop invariant all_fit ==> PiecesFit(RowsOf(f->slopes), Coords(f->offsets), Dual(&s->norm),
                                           Value(s->lipschitz), Value(s->bound), k);
      loop invariant one_floors ==>
        SomePieceFloors(RowsOf(f->slopes), Coords(f->offsets), Dual(&s->norm), Value(s->bound));
      loop assigns k, all_fit, one_floors; loop variant n - k; */
  for (int k = 0; k < n; k++) {
    const num steepness = norm_dual(&s->norm, matrix_row(f->slopes, k));
    const num offset = vector_at(f->offsets, k);
    all_fit = mask_and(all_fit, num_le(steepness, s->lipschitz));
    all_fit = mask_and(all_fit, num_le(num_add(offset, steepness), s->bound));
    one_floors = mask_or(one_floors, num_le(num_sub(steepness, offset), s->bound));
  }
  //@ ghost norm_is_standard(&s->norm, s->dim);
  /*@ assert all_fit && one_floors ==>
        MaxAffineFits(RowsOf(f->slopes), Coords(f->offsets), Primal(&s->norm), Dual(&s->norm),
                      s->dim, Value(s->lipschitz), Value(s->bound)); */
  return mask_and(all_fit, one_floors);
}

PROVED mask max_affine_has_subgradient(const max_affine *f, vector x, vector g) {
  const vector pieces = max_affine_pieces(f, x);
  const mask active = num_le(vector_largest(pieces), vector_dot(f->mixing, pieces));
  const mask mixed = vector_equal(g, matrix_mix(f->mixing, f->slopes, vector_size(x)));
  const mask touches = mask_and(distribution_check(f->mixing).yes, mask_and(active, mixed));
  /*@ assert touches ==> MaxAffineTouches(RowsOf(f->slopes), Coords(f->offsets), Coords(f->mixing),
                                          Size(x), Coords(x), Coords(g)); */
  return touches;
}
