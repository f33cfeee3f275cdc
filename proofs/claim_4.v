(* Claim 4, with the best and the printed constants, and an instance. *)
Require Import Spec.claim_4 Proofs.library.near_minimizers Proofs.library.example.

Theorem Claim4_Best : Goal_Claim4_Best.
Proof.
  intros P S x eps constant erm_slack proved premises. unfold P_Claim4Proved in proved.
  apply (divergence_large (euclidean_shares premises)). lra.
Qed.

Theorem Claim4_Printed : Goal_Claim4_Printed.
Proof.
  intros P S x eps constant erm_slack printed. apply Claim4_Best.
  unfold P_Claim4Printed, P_Claim4Proved in *. lra.
Qed.

Theorem Claim4_Instance : Goal_Claim4_Instance.
Proof.
  exists example, both_sides, [1], (1 / 10). pose proof example_values.
  splits; try apply example_euclidean_premises; lra.
Qed.
