(* The inclusion of events in section 5.1, from Claims 4 and 5, and an instance. *)
Require Import Spec.theorem_1_inclusion Spec.claim_4 Spec.claim_5 Proofs.claim_4 Proofs.claim_5.
Require Import Proofs.library.near_minimizers Proofs.library.unlucky_sample.

Theorem Theorem1Inclusion_Best : Goal_Theorem1Inclusion_Best.
Proof.
  intros P S y eps excess proved (large & premises). hnf in proved.
  pose proof (eps_nonnegative _ _ _ _ _ (euclidean_shares premises)).
  assert (claim_4 : P_Claim4 P y eps 7) by now apply (Claim4_Printed P S y eps 7 5).
  assert (claim_5 : P_Claim5 P S y eps 7) by now apply (Claim5_Printed P S y eps 7 5).
  unfold P_Claim4, P_Claim5 in *. split; nra.
Qed.

Theorem Theorem1Inclusion_Printed : Goal_Theorem1Inclusion_Printed.
Proof. intros P S y eps excess ->. apply Theorem1Inclusion_Best. hnf. lra. Qed.

Theorem Theorem1Inclusion_Instance : Goal_Theorem1Inclusion_Instance.
Proof.
  exists example, unlucky, [1], (1 / 100). pose proof example_values.
  unfold P_Theorem1InclusionPremises. splits; try apply unlucky_euclidean_premises; lra.
Qed.
