(* The inclusion of events in section 6.3, from Claims 8 and 9, and an instance. *)
Require Import Spec.theorem_2_inclusion Spec.claim_8 Spec.claim_9 Proofs.claim_8 Proofs.claim_9.
Require Import Proofs.library.near_minimizers Proofs.library.unlucky_sample.

Theorem Theorem2Inclusion_Best : Goal_Theorem2Inclusion_Best.
Proof.
  intros P S y eps excess proved (large & premises). hnf in proved.
  pose proof (eps_nonnegative _ _ _ _ _ (general_shares premises Rlt_0_2)).
  assert (claim_8 : P_Claim8 P S y eps 8)
    by (apply (Claim8_Best P S y eps 8 5 2); [hnf; lra | easy]).
  assert (claim_9 : P_Claim9 P y eps 7) by now apply (Claim9_Printed P S y eps 7 5 2).
  unfold P_Claim8, P_Claim9 in *. split; nra.
Qed.

Theorem Theorem2Inclusion_Printed : Goal_Theorem2Inclusion_Printed.
Proof. intros P S y eps excess ->. apply Theorem2Inclusion_Best. hnf. lra. Qed.

Theorem Theorem2Inclusion_Instance : Goal_Theorem2Inclusion_Instance.
Proof.
  exists example, unlucky, [1], (1 / 100). pose proof example_values.
  unfold P_Theorem2InclusionPremises. splits; try apply unlucky_general_premises; lra.
Qed.
