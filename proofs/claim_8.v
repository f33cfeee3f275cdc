(* Claim 8, with the best and the printed constants, and an instance. *)
Require Import Spec.claim_8 Proofs.library.near_minimizers Proofs.library.example.

Theorem Claim8_Best : Goal_Claim8_Best.
Proof.
  intros P S x eps constant erm_slack rep_bound proved premises. unfold P_Claim8Proved in proved.
  apply (empirical_small (general_shares premises ltac:(lra))). lra.
Qed.

Theorem Claim8_Printed : Goal_Claim8_Printed.
Proof.
  intros P S x eps constant erm_slack rep_bound printed. apply Claim8_Best.
  unfold P_Claim8Printed, P_Claim8Proved in *. lra.
Qed.

Theorem Claim8_Instance : Goal_Claim8_Instance.
Proof.
  exists example, both_sides, [1], (1 / 10). pose proof example_values.
  splits; try apply example_general_premises; lra.
Qed.
