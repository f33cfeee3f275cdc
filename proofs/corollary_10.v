(* Corollary 10 holds with the constant 8, and a witness refutes the printed 2. *)
Require Import Spec.corollary_10 Proofs.corollary_10_repaired.
Require Import Proofs.library.rep_example Proofs.library.probability.

Theorem Corollary10_Best : Goal_Corollary10_Best.
Proof.
  intros P n delta constant proved premises.
  eapply Rle_trans; [|exact (Corollary10Repaired_Best P n delta constant proved premises)].
  unpack premises. red in proved. assert (setting : P_Setting P) by assumption.
  apply probability_le; [now apply setting_distribution | lia |]. intros S _ _.
  apply Rle_lt_trans, Rplus_le_compat_r, Rmult_le_compat; auto using sqrt_pos, Rmin_r.
  - now apply Rmin_glb, loss_bound_nonnegative.
  - apply sqrt_le_1_alt, Rle_max_compat_l, Rmult_le_compat_r.
    + now apply Rlt_le, Rinv_0_lt_compat, IZR_lt.
    + assert (0 < / delta) by now apply Rinv_0_lt_compat.
      apply Rmult_le_compat_l, ln_le; lra.
Qed.

Lemma printed_margin : 0 <= L_Margin 1 2 40 2 < 2.
Proof.
  assert (ln 40 < 4).
  { rewrite <- (ln_exp 4). apply ln_increasing; [lra|].
    replace 4 with (32 * (1 / 8)) by lra. rewrite <- natural_power_exp by easy.
    apply Rlt_le_trans with (L_NaturalPower (1 + 1 / 8) 32).
    - rewrite natural_power_pow. change (Z.to_nat 32) with 32%nat. lra.
    - apply natural_power_le. split; [lra | apply exp_ineq1_le]. }
  unfold L_Margin. set (square := Rmax _ _).
  assert (0 <= square < 4) by (unfold square; cases; lra).
  pose proof (sqrt_pos square). pose proof (sqrt_sqrt square ltac:(easy)). nra.
Qed.

Theorem Corollary10_Refuted : Goal_Corollary10_Refuted.
Proof.
  exists witness, 2%Z, (1 / 20), 2. split; [now split; [|apply witness_premises]|].
  unfold P_Corollary10. replace (2 / (1 / 20)) with 40 by field.
  rewrite witness_tail by exact printed_margin. lra.
Qed.

Theorem Corollary10_Instance : Goal_Corollary10_Instance.
Proof.
  exists witness. splits; auto using witness_premises, witness_tail, printed_margin. intros c close.
  eapply Rle_trans; [|apply (close [1; 1] [1; 0] 1)%Z; try easy; try now apply pair_sample].
  - unfold L_ValueOn, L_RepOf, L_RepOfAt. rewrite !witness_rep by lia. cases; lra.
  - intros i ? ? ?. now replace i with 0%Z by lia.
Qed.
