(* The repaired Corollary 10, from symmetrization, contraction and McDiarmid's inequality. *)
Require Import Spec.corollary_10_repaired Spec.symmetrization.
Require Import Proofs.symmetrization Proofs.contraction Proofs.mcdiarmid.
Require Import Proofs.library.rep_differences Proofs.library.rep_mean.
Require Import Proofs.library.rep_example.

Theorem Corollary10Repaired_Differences : Goal_Corollary10Repaired_Differences.
Proof. intros P n L **. now apply rep_differences. Qed.

Lemma mean_rep_range P n : P_Setting P -> 0 <= L_LipschitzConstant P -> (0 < n)%Z ->
  0 <= L_RepLevel P n 0 /\ L_Expectation (L_Weights P) n (L_RepOf P) <= L_RepLevel P n 0.
Proof.
  intros setting ? count. pose proof (setting_distribution setting) as distribution.
  pose proof (Symmetrization_Printed P n 2 eq_refl (conj count setting)) as symmetrized.
  unfold P_Symmetrization, L_RepLevel in *. cbv zeta in *. set (rad := L_Rad _ _ _).
  pose proof (mean_truncated_rad_nonnegative setting n count).
  enough (L_Expectation (L_Weights P) n (L_TruncatedRad P) <= L_LipschitzConstant P * rad) by lra.
  rewrite expectation_expect, <- (expect_constant distribution (Z.lt_le_incl _ _ count)).
  apply expect_le; [easy | lia |]. intros S <- drawn.
  assert (sample : P_IsSample S (L_Outcomes P)) by now apply is_sample_iff.
  eapply Rle_trans; [exact (Contraction_Printed P S 1 eq_refl (conj setting sample))|].
  rewrite Rmult_1_l. apply sample_rad_le_scaled; auto using setting_norm.
  - exact (drawn_shaped _ _ _ S (setting_shaped setting) drawn).
  - intros. rewrite get_drawn by easy. apply subgradients_short; auto.
Qed.

Theorem Corollary10Repaired_Best : Goal_Corollary10Repaired_Best.
Proof.
  intros P n delta constant proved premises. unpack premises. red in proved.
  assert (setting : P_Setting P) by assumption. pose proof (setting_distribution setting) as law.
  assert (natural : (0 <= n)%Z) by lia. assert (0 < IZR n) by now apply IZR_lt.
  destruct (mean_rep_range P n) as (? & mean_small); try assumption.
  pose proof (Corollary10Repaired_Differences P n ltac:(easy) ltac:(easy) setting) as close.
  pose proof (rep_small setting ltac:(easy)) as small.
  unfold P_Corollary10Repaired, L_RepTail, L_Margin, L_RepLevel in *.
  set (scale := Rmin _ _) in *. set (square := constant * _ / _).
  assert (0 <= scale) as [? | zero] by now apply Rmin_glb, loss_bound_nonnegative.
  2: { rewrite (probability_never law natural); [lra|]. intros S <- ?. apply Rle_not_lt.
       eapply Rle_trans; [now apply small, is_sample_iff | rewrite <- zero; lra]. }
  assert (odds : 1 / 1 <= 1 / delta) by (apply div_antitone; lra).
  assert (0 <= ln (1 / delta)) by (rewrite <- ln_1; apply ln_le; lra).
  assert (0 <= square) by (apply div_nonnegative; [apply Rmult_le_pos|]; lra).
  rewrite Rmax_right by easy. eapply Rle_trans; [|eapply Rle_trans].
  2: apply (Mcdiarmid_Upper (L_Weights P) (L_RepOf P) n (4 * scale / IZR n) (scale * sqrt square));
       auto using Rmult_le_pos, Rlt_le, sqrt_pos; apply Rdiv_lt_0_compat; lra.
  - apply (probability_le law natural). intros S _ _. apply Rle_lt_trans. lra.
  - replace (-2 * _ * _ / _) with (- (sqrt square * sqrt square) * IZR n / 8) by (field; lra).
    rewrite sqrt_sqrt by easy. apply Rle_trans with (exp (- ln (1 / delta))).
    + apply exp_le. replace (- square * IZR n) with (- constant * ln (1 / delta));
        [nra | unfold square; field; lra].
    + rewrite exp_Ropp, exp_ln by lra. right. field. lra.
Qed.

Theorem Corollary10Repaired_Printed : Goal_Corollary10Repaired_Printed.
Proof. intros P n delta constant ->. apply Corollary10Repaired_Best, Rle_refl. Qed.

Theorem Corollary10Repaired_Instance : Goal_Corollary10Repaired_Instance.
Proof.
  exists witness, 2%Z, (1 / 20). split; [exact witness_premises|].
  unfold P_Corollary10Repaired, L_Margin. rewrite Rmax_left, sqrt_0, witness_tail; lra.
Qed.
