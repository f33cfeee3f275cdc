(* Claim 9, with the best and the printed constants, and an instance. *)
Require Import Spec.claim_9 Proofs.library.near_minimizers Proofs.library.example.

Theorem Claim9_Best : Goal_Claim9_Best.
Proof.
  intros P S x eps constant erm_slack rep_bound proved premises. unfold P_Claim9Proved in proved.
  apply (divergence_large (general_shares premises ltac:(lra))). lra.
Qed.

Theorem Claim9_Printed : Goal_Claim9_Printed.
Proof.
  intros P S x eps constant erm_slack rep_bound printed. apply Claim9_Best.
  unfold P_Claim9Printed, P_Claim9Proved in *. lra.
Qed.

Theorem Claim9_Instance : Goal_Claim9_Instance.
Proof.
  exists example, both_sides, [1], (1 / 10). pose proof example_values.
  splits; try apply example_general_premises; lra.
Qed.
