(* With nothing truncated, each linear part is <g_z, x> less a constant, which the signs cancel. *)
Require Import Spec.lemmas.untruncated Proofs.lemmas.peak.
Require Import Proofs.library.peak Proofs.library.drawn_rad.

Lemma depth_le_deepest P z n :
  (0 <= z < n)%Z -> L_Depth P (get (L_Subgradients P) z) <= L_DeepestUpto P n.
Proof. revert n z. apply le_running_max. intros. now unfold_once L_DeepestUpto_def. Qed.

Section Shallow.
  Context {P : A_Problem} (setting : P_Setting P) (shallow : L_DeepestUpto P (L_Outcomes P) <= 0).
  Let shaped := setting_shaped setting.
  Let norm := setting_norm setting.

  Lemma linear_part_affine x z : P_InK P x -> (0 <= z < L_Outcomes P)%Z ->
    (L_LinearParts P x).[z]
    = L_Dot (get (L_Subgradients P) z) x - L_Dot (get (L_Subgradients P) z) (L_Minimizer P).
  Proof.
    intros inside range. pose proof (shaped_row _ _ _ z shaped range).
    pose proof (ball_len inside). pose proof (ball_len (setting_minimizer setting)).
    rewrite <- dot_minus, <- (coord_slopes shaped) by lia.
    generalize (truncation_range setting range x inside) (depth_le_deepest P z _ range). lra.
  Qed.

  Lemma peak_mean_affine S n : draws (L_Outcomes P) S -> (n <= len S)%Z ->
    forall offset w v, len w = L_Outcomes P -> len v = L_Dim P ->
    (forall x, P_InK P x -> L_Dot w (L_LinearParts P x) = L_Dot v x - offset) ->
    L_PeakMean P S w n
    = L_SignMean (L_Norm P) (L_Dim P) (L_Drawn (L_Subgradients P) S) v n - offset.
  Proof.
    intro drawn. induction n as [n ? | n ? IH] using count_ind;
      intros ? offset w v size_w size_v affine;
      unfold_once L_PeakMean_def; unfold_once L_SignMean_def.
    - apply Rle_antisym.
      + apply (peak_le setting). intros x inside. rewrite affine by easy.
        pose proof (dot_le_dual_norm norm v x size_v inside). lra.
      + enough (L_DualNorm (L_Norm P) (L_Dim P) v <= L_Peak P w + offset) by lra.
        apply (dual_norm_le norm _ _ size_v). intros x inside.
        generalize (le_peak setting w x size_w inside) (affine x inside). lra.
    - pose proof (drawn n ltac:(lia)) as range. pose proof (shaped_row _ _ _ _ shaped range).
      rewrite get_drawn by lia. set (g := get (L_Subgradients P) (get S n)) in *.
      rewrite (IH ltac:(lia) (offset + L_Dot g (L_Minimizer P)) (L_Bumped w _ 1) (L_Plus v g)),
        (IH ltac:(lia) (offset - L_Dot g (L_Minimizer P)) (L_Bumped w _ (-1)) (L_Minus v g));
        try size; [lra | ..]; intros x inside;
        rewrite dot_bumped, affine, linear_part_affine, ?dot_minus_l, ?dot_plus_l by (easy || lia);
        unfold g; ring.
  Qed.
End Shallow.

Theorem Untruncated_Rad : Goal_Untruncated_Rad.
Proof.
  intros P S untruncated.
  assert (shallow : L_DeepestUpto P (L_Outcomes P) <= 0) by apply untruncated.
  assert (premises : P_ContractionPremises P S) by apply untruncated.
  destruct premises as (setting & (count & drawn)%is_sample_iff).
  pose proof (drawn_shaped _ _ _ S (setting_shaped setting) drawn) as rows.
  pose proof (shaped_row _ _ _ 0 rows ltac:(lia)). pose proof (len_nonnegative (L_Weights P)).
  unfold L_TruncatedRadAt, L_LinearRad, L_SampleRad. cbv zeta.
  rewrite (shaped_rows _ _ _ rows), <- (Rminus_0_r (L_SignMean _ _ _ _ _)). f_equal. symmetry.
  apply (peak_mean_affine setting shallow); [easy | lia | now apply len_repeated | size |].
  intros. rewrite dot_zeros, dot_scaled_l by easy. ring.
Qed.
