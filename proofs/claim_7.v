(* Claim 7, with the best and the printed constant, and an instance. *)
Require Import Spec.claim_7.
Require Import Proofs.library.chernoff Proofs.library.divergence_tails Proofs.library.example.

Theorem LowTruncated_Value : Goal_LowTruncated_Value.
Proof. intros P x S. apply occurs_iff. Qed.

Lemma claim_7_proved_iff constant : P_Claim7Proved constant <-> half_mean_constant <= constant.
Proof.
  unfold P_Claim7Proved, half_mean_constant. now replace (1 + -1 * ln 2) with (1 - ln 2) by ring.
Qed.

Theorem Claim7_Best : Goal_Claim7_Best.
Proof.
  intros P x n constant proved%claim_7_proved_iff premises. unpack premises.
  unfold P_Claim7, L_Claim7Bound, L_LowTruncated, P_LowTruncatedAt.
  rewrite low_truncated_tail, exp_reciprocal by assumption.
  apply chernoff_half_mean; auto using setting_distribution, truncated_range; size.
Qed.

Theorem Claim7_Printed : Goal_Claim7_Printed.
Proof.
  intros P x n constant ->. apply Claim7_Best, claim_7_proved_iff, half_mean_constant_range.
Qed.

Theorem Claim7_Instance : Goal_Claim7_Instance.
Proof.
  exists example, [1], 1%Z. unfold P_Claim7Premises, L_LowTruncated, P_LowTruncatedAt.
  pose proof example_values. rewrite low_truncated_tail, (proj2 example_divergences) by lia.
  change (L_Weights example) with coin. rewrite coin_low_toss by lra.
  splits; auto using example_setting, example_inside with zarith; cbn; lra.
Qed.
