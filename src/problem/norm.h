/* The l1, l2, l-infinity and lp norms, and their duals. */
#pragma once
#include "../../specs/definitions/norms.acsl"
#include "answer.h"
#include "kinds.h"

typedef struct {
  norm_kind kind;
  num exponent; /* read for NORM_LP only */
} norm;

/*@ logic Function NormOf(integer kind, real p) =
      kind == NORM_L1 ? L1 : kind == NORM_L2 ? L2 : kind == NORM_LINF ? Linf : Lp(p);
    logic Function DualOf(integer kind, real p) =
      kind == NORM_L1 ? Linf : kind == NORM_L2 ? L2 : kind == NORM_LINF ? L1 : Lp(Conjugate(p));

    logic Function Primal(norm *n) = NormOf(n->kind, Value(n->exponent));
    logic Function Dual(norm *n) = DualOf(n->kind, Value(n->exponent));

    predicate NormFormed(norm *n) =
      \valid_read(n) && (n->kind == NORM_L1 || n->kind == NORM_L2 || n->kind == NORM_LINF ||
                         (n->kind == NORM_LP && 1.0 < Value(n->exponent))); */

/*@ ghost
  /@ requires NormFormed(n) && 0 <= d; assigns \nothing; ensures Standard(Primal(n), Dual(n), d); @/
  void norm_is_standard(const norm *n, int d);
*/

/*@ requires NormFormed(n); assigns \nothing; ensures Value(\result) == At(Primal(n), Coords(x)); */
PROVED num norm_primal(const norm *n, vector x);

/*@ requires NormFormed(n); assigns \nothing; ensures Value(\result) == At(Dual(n), Coords(g)); */
PROVED num norm_dual(const norm *n, vector g);

/*@ assigns \nothing; ensures Value(\result) == L2At(Coords(x)); */
PROVED num norm_l2(vector x);

/* The largest coordinate in size, or 2^-30 if that is more: something to divide by. */
/*@ assigns \nothing;
    ensures 0.0 < Value(\result) && Within(Coords(x), -Value(\result), Value(\result)); */
PROVED num norm_reach(vector x);
