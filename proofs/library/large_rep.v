(* On a sample of Theorem 2's size Rep is seldom large: the event H of section 6.3. *)
Require Export Spec.definitions.rep_tail Proofs.library.sample_sizes.
Require Import Proofs.corollary_10_repaired Proofs.rad_monotone.
Require Import Proofs.definitions.rademacher Proofs.library.probability Proofs.library.problem.

Lemma rad_inverse_at_least_one N d t :
  (0 <= d)%Z -> P_IsNorm N d -> 0 < t -> 1 <= L_RadInverse N d t.
Proof.
  intros dimension norm positive.
  destruct (proj2 (RadInverse_Least N d t _ positive dimension norm) (Rle_refl _)) as (k & ?).
  apply Rle_trans with (IZR k); [apply IZR_le; lia | tauto].
Qed.

Lemma margin_small scale c n eps delta noise odds concentration :
  ln (odds / delta) * (c * c * noise / (eps * eps)) <= IZR n -> (0 < n)%Z ->
  0 <= scale <= c -> 0 < eps -> 0 < delta < 1 -> 0 < noise -> 2 <= odds -> 0 <= concentration ->
  L_Margin scale concentration (1 / (delta / 2)) n <= eps * sqrt (Rmax 0 (concentration / noise)).
Proof.
  intros enough count%IZR_lt. intros. unfold L_Margin.
  replace (1 / (delta / 2)) with (2 / delta) by (field; lra).
  pose proof (ln_ratio_nonnegative 2 delta ltac:(lra)).
  pose proof (ln_ratio_le 2 odds delta ltac:(lra) ltac:(lra)).
  assert (0 <= concentration * ln (2 / delta) / IZR n) by auto using div_nonnegative, Rmult_le_pos.
  assert (0 <= concentration / noise) by now apply div_nonnegative.
  rewrite !Rmax_right by easy. apply Rsqr_incr_0_var; [|auto using Rmult_le_pos, Rlt_le, sqrt_pos].
  rewrite !Rsqr_mult, !Rsqr_sqrt by easy.
  apply Rle_trans with (c² * (concentration * ln (odds / delta) / IZR n)).
  - apply Rmult_le_compat; [apply Rle_0_sqr | easy | apply Rsqr_incr_1; lra |].
    apply Rmult_le_compat_r; [now apply Rlt_le, Rinv_0_lt_compat | now apply Rmult_le_compat_l].
  - apply (Rmult_le_compat_l (eps² * (concentration / noise) / IZR n)) in enough;
      [|apply div_nonnegative; auto using Rmult_le_pos, Rle_0_sqr].
    eapply Rle_trans; [|eapply Rle_trans; [exact enough|]]; right; unfold Rsqr; field; lra.
Qed.

Lemma rep_seldom_large P n eps delta net log rad rad_scale noise odds concentration rep :
  let L := L_LipschitzConstant P in let c := L_LossBound P in
  L_Theorem2Samples (IZR (L_Dim P)) L c eps delta net log
    (rad * L_RadInverse (L_Norm P) (L_Dim P) (eps / (L * rad_scale))) noise odds <= IZR n ->
  P_Setting P -> (0 < n)%Z -> 0 < eps -> 0 < delta < 1 -> 0 < L -> 0 < c ->
  0 <= net -> 0 <= ln (L * log / eps) -> 1 <= rad -> 0 < rad_scale -> 0 < noise -> 2 <= odds ->
  8 <= concentration -> sqrt (Rmax 0 (concentration / noise)) + 2 / rad_scale <= rep ->
  L_Probability (L_Weights P) n (L_Exceeds (L_RepOf P) (eps * rep)) <= delta / 2.
Proof.
  intros L c enough setting count ? ? ? ? ? ? ? ? ? ? proved room.
  assert (dimension : (0 <= L_Dim P)%Z) by apply setting. set (t := eps / (L * rad_scale)) in *.
  assert (positive : 0 < t) by (apply Rdiv_lt_0_compat; auto using Rmult_lt_0_compat).
  pose proof (rad_inverse_at_least_one _ _ t dimension (setting_norm setting) positive).
  set (inverse := L_RadInverse _ _ t) in *. pose proof (Rmult_le_compat_r inverse 1 rad).
  assert (part : forall linear noise', linear <= inverse -> noise' <= noise ->
    L_Theorem2Samples (IZR (L_Dim P)) L c eps delta 0 log linear noise' odds <= IZR n).
  { intros. eapply Rle_trans; [|exact enough]. apply theorem_2_samples_le; (assumption || lra). }
  unfold L_Theorem2Samples in part.
  eapply Rle_trans; [|apply (Corollary10Repaired_Best P n _ concentration proved)];
    [|hnf; fold L; splits; (assumption || lra)].
  apply probability_le; [now apply setting_distribution | lia |]. intros S _ _. apply Rle_lt_trans.
  apply (Rmult_le_compat_l eps) in room; [|lra]. eapply Rle_trans; [|exact room].
  rewrite Rmult_plus_distr_l. apply Rplus_le_compat; fold L c.
  - specialize (part 0 noise). apply (margin_small _ c n _ _ _ odds); try (assumption || lra).
    cases; lra.
  - replace (eps * (2 / rad_scale)) with (2 * L * t) by (unfold t; field; lra).
    apply Rmult_le_compat_l; [lra|]. specialize (part inverse 0).
    apply Rlt_le, RadMonotone_Inverse; fold inverse; (assumption || lra || apply setting).
Qed.
