/* Both sides of a cover number: a net from above, a packing from below. Both are proposed by
   unproved code, and checked here. */
#pragma once
#include "../../specs/definitions/cover.acsl"
#include "boxes.h"
#include "norm.h"

typedef struct {
  int dim;
  norm norm;
  num radius;
  matrix net, packing;
  const int *boxes;
  int box_count;
} cover;

/*@ predicate CoverFormed(cover *c) =
      \valid_read(c) && 1 <= c->dim && NormFormed(&c->norm) &&
      Shaped(RowsOf(c->net), \length(RowsOf(c->net)), c->dim) &&
      Shaped(RowsOf(c->packing), \length(RowsOf(c->packing)), c->dim) &&
      0 <= c->box_count && \valid_read(c->boxes + (0 .. c->box_count - 1)); */

/*@ requires CoverFormed(c); assigns \nothing;
    ensures \result ==> IsNet(Primal(&c->norm), c->dim, RowsOf(c->net), Value(c->radius)); */
PROVED mask cover_has_net(const cover *c);

/*@ requires CoverFormed(c); assigns \nothing;
    ensures \result ==> \forall real size;
      CoverAtMost(Primal(&c->norm), c->dim, Value(c->radius), size) ==>
      \length(RowsOf(c->packing)) <= size; */
PROVED mask cover_has_packing(const cover *c);
