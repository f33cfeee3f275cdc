(* Claim 5, with the best and the printed constants, and an instance. *)
Require Import Spec.claim_5 Proofs.library.near_minimizers Proofs.library.example.

Theorem Claim5_Best : Goal_Claim5_Best.
Proof.
  intros P S x eps constant erm_slack proved premises. unfold P_Claim5Proved in proved.
  apply (empirical_small (euclidean_shares premises)). lra.
Qed.

Theorem Claim5_Printed : Goal_Claim5_Printed.
Proof.
  intros P S x eps constant erm_slack printed. apply Claim5_Best.
  unfold P_Claim5Printed, P_Claim5Proved in *. lra.
Qed.

Theorem Claim5_Instance : Goal_Claim5_Instance.
Proof.
  exists example, both_sides, [1], (1 / 10). pose proof example_values.
  splits; try apply example_euclidean_premises; lra.
Qed.
