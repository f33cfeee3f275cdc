(* Claim 6, with the best and the printed constant, and an instance. *)
Require Import Spec.claim_6.
Require Import Proofs.library.chernoff Proofs.library.divergence_tails Proofs.library.example.

Theorem LowBregman_Value : Goal_LowBregman_Value.
Proof. intros P x S. apply occurs_iff. Qed.

Lemma claim_6_proved_iff constant : P_Claim6Proved constant <-> half_mean_constant <= constant.
Proof.
  unfold P_Claim6Proved, half_mean_constant. now replace (1 + -1 * ln 2) with (1 - ln 2) by ring.
Qed.

Theorem Claim6_Best : Goal_Claim6_Best.
Proof.
  intros P x n constant proved%claim_6_proved_iff premises. unpack premises.
  unfold P_Claim6, L_Claim6Bound, L_LowBregman, P_LowBregmanAt.
  rewrite low_bregman_tail, exp_reciprocal, bregman_mean, <- (Rmult_1_l constant) by assumption.
  apply chernoff_half_mean; rewrite ?Rmult_1_r;
    auto using setting_distribution, bregman_range, Rlt_0_1; size.
Qed.

Theorem Claim6_Printed : Goal_Claim6_Printed.
Proof.
  intros P x n constant ->. apply Claim6_Best, claim_6_proved_iff, half_mean_constant_range.
Qed.

Theorem Claim6_Instance : Goal_Claim6_Instance.
Proof.
  exists example, [1], 1%Z. unfold P_Claim6Premises, L_LowBregman, P_LowBregmanAt.
  pose proof example_values. pose proof example_setting. pose proof example_inside.
  rewrite low_bregman_tail, (proj1 example_divergences) by (assumption || lia).
  change (L_Weights example) with coin. rewrite coin_low_toss by lra.
  splits; auto using example_euclidean with zarith; lra.
Qed.
