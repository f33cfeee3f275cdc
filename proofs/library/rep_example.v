(* The witness against Corollary 10: two draws of the linear example, with a = 1/4. *)
Require Export Spec.definitions.rep_tail Proofs.library.linear_example Proofs.library.peak.
Require Import Proofs.library.dual_norm Proofs.definitions.rademacher.

Definition witness : A_Problem := linear_example (1 / 4).

Lemma witness_setting : P_Setting witness.
Proof. apply linear_setting. lra. Qed.

Lemma witness_premises : P_RepTailPremises witness 2 (1 / 20).
Proof. unfold P_RepTailPremises. splits; auto using witness_setting with zarith; cbn; lra. Qed.

Lemma pair_sample y z : (0 <= y < 2)%Z -> (0 <= z < 2)%Z -> P_IsSample [y; z] 2.
Proof. intros. apply is_sample_iff. split; [easy|]. unfold draws. now apply coin_outcomes. Qed.

Lemma witness_rep y z : (0 <= y < 2)%Z -> (0 <= z < 2)%Z ->
  L_Rep witness [y; z] = Rmax 0 (2 * (IZR y + IZR z) - 1).
Proof.
  intros in_y in_z.
  assert (value : forall t, -1 <= t <= 1 ->
    L_RepAt witness [y; z] [t] = (IZR y + IZR z - 1 / 2) * (t + 1)).
  { intros. unfold L_RepAt, L_Mean, L_Average, witness. cbv zeta.
    rewrite linear_linear_parts, total_sum by easy. change (L_Weights _) with (biased_coin (1 / 4)).
    rewrite biased_coin_dot. revert y in_y. apply coin_outcomes; revert z in_z;
      apply coin_outcomes; cbv -[Rplus Rminus Rmult Rdiv Ropp IZR]; lra. }
  apply Rle_antisym.
  - apply (rep_le witness_setting). intros x (t & -> & ?)%line_ball_point.
    rewrite value by easy. cases; nra.
  - pose proof (fun t range =>
      le_rep witness_setting _ [t] (pair_sample y z in_y in_z) (line_ball t range)) as below.
    generalize (below 1 ltac:(lra)) (below (-1) ltac:(lra)). rewrite !value by lra. cases; lra.
Qed.

Local Lemma line_dual v : len v = 1%Z -> L_DualNorm L_L2 1 v = Rabs v.[0].
Proof.
  intros (a & ->)%line_point. apply Rle_antisym.
  - apply (dual_norm_le (l2_is_norm 1)); [easy|]. intros x (t & -> & ?)%line_ball_point.
    rewrite line_dot. cbn. cases; nra.
  - pose proof (fun t range => dot_le_dual_norm (l2_is_norm 1) [a] _ eq_refl (line_ball t range))
      as below.
    generalize (below 1 ltac:(lra)) (below (-1) ltac:(lra)). rewrite !line_dot. cbn. cases; lra.
Qed.

Local Lemma pair_rad G : P_Shaped G 2 1 -> L_SampleRad L_L2 1 G
  = Rmax (Rabs (get G 0).[0]) (Rabs (get G 1).[0]) / 2.
Proof.
  intro shaped. pose proof (shaped_row _ _ _ 0 shaped ltac:(lia)).
  pose proof (shaped_row _ _ _ 1 shaped ltac:(lia)).
  unfold L_SampleRad. cbv zeta. rewrite (shaped_rows _ _ _ shaped).
  do 7 unfold_once L_SignMean_def. cbn [Z.add Z.pos_sub Pos.pred_double].
  rewrite !line_dual by size. coords. cases; lra.
Qed.

Lemma witness_rad : L_Rad L_L2 1 2 = 1 / 2.
Proof.
  pose proof (fun r => Rad_Least L_L2 1%Z 2%Z r ltac:(lia) ltac:(lia) (l2_is_norm 1)) as least.
  apply Rle_antisym.
  - apply least. intros G shaped short. rewrite pair_rad by easy.
    enough (forall j, (0 <= j < 2)%Z -> Rabs (get G j).[0] <= 1) as unit
      by (pose proof (Rmax_lub _ _ _ (unit 0%Z ltac:(lia)) (unit 1%Z ltac:(lia))); lra).
    intros j ?. rewrite <- line_dual by now apply (shaped_row _ _ _ _ shaped). now apply short.
  - assert (shaped : P_Shaped [[1]; [1]] 2 1).
    { split; [easy|]. intros z ? ?. pattern z. now apply coin_outcomes. }
    eapply Rle_trans; [|apply (proj2 (least _) (Rle_refl _) _ shaped)].
    + rewrite pair_rad by easy. cbn. cases; lra.
    + intros z ? ?. pattern z. apply coin_outcomes; try easy; rewrite line_dual by easy; cbn;
        cases; lra.
Qed.

Lemma witness_expect h : expect (L_Weights witness) 2 h
  = (9 * h [0; 0]%Z + 3 * h [0; 1]%Z + 3 * h [1; 0]%Z + h [1; 1]%Z) / 16.
Proof.
  change (L_Weights _) with (biased_coin (1 / 4)).
  rewrite (expect_succ _ 1), (expect_succ _ 0), expect_empty, !biased_coin_mean by easy.
  cbn [app]. lra.
Qed.

Lemma witness_tail margin : 0 <= margin < 2 -> L_RepTail witness 2 margin = 1 / 16.
Proof.
  intro. unfold L_RepTail, L_RepLevel. change (L_Rad _ _ _) with (L_Rad L_L2 1 2).
  change (L_LipschitzConstant _) with 1. rewrite witness_rad, probability_expect, witness_expect.
  unfold L_Exceeds, P_ExceedsAt, L_ValueOn, L_RepOf, L_RepOfAt, indicator.
  rewrite !witness_rep, Rmax_left, !Rmax_right by (lia || lra). cases; lra.
Qed.
