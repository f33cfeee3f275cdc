(* Tactics that take WP's formulas apart, in whatever order WP has put their conjuncts. *)
Require Export Proofs.Model.

Ltac splits := repeat match goal with |- _ /\ _ => split end.

(* Unfold the predicate H and make a hypothesis of each conjunct. *)
Ltac unpack H :=
  hnf in H; cbv zeta in H;
  repeat match goal with both : _ /\ _ |- _ =>
    pose proof (proj1 both); pose proof (proj2 both); clear both
  end.

(* Split the goal on each conditional, absolute value, minimum and maximum in it. *)
Ltac cases :=
  unfold Rabs, Rmax, Rmin;
  repeat match goal with
  | |- context [if ?test then _ else _] =>
      lazymatch test with context [if _ then _ else _] => fail | _ => destruct test end
  end.
