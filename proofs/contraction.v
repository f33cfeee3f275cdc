(* Eq. (5), with the printed constant or a larger one, and an instance. *)
Require Import Spec.contraction Proofs.library.rep_mean Proofs.library.rep_example.

Theorem Contraction_Best : Goal_Contraction_Best.
Proof.
  intros P S constant proved (setting & sample). red in proved. unfold P_Contraction, L_LinearRad.
  pose proof (truncated_rad_contracted setting S sample).
  pose proof (truncated_rad_nonnegative setting S ltac:(now apply is_sample_iff in sample)). nra.
Qed.

Theorem Contraction_Printed : Goal_Contraction_Printed.
Proof. intros P S constant ->. apply Contraction_Best, Rle_refl. Qed.

Theorem Contraction_Instance : Goal_Contraction_Instance.
Proof.
  exists witness, [0%Z]. split.
  - unfold L_TruncatedRadAt. cbv zeta. change (len _) with 1%Z. change (L_Outcomes _) with 2%Z.
    do 3 unfold_once L_PeakMean_def. change (get _ _) with 0%Z.
    pose proof (len_repeated 0 2 ltac:(lia)) as size_zeros.
    assert (sized : forall a, len (L_Bumped (L_Repeated 0 2) 0 a) = 2%Z) by (intro; size).
    pose proof (peak_nonnegative witness_setting _ (sized (-1))).
    pose proof (le_peak witness_setting _ [1] (sized 1) (line_ball 1 ltac:(lra))) as below.
    unfold witness at 1 in below.
    rewrite dot_bumped, dot_zeros, linear_linear_parts in below by (lia || lra).
    change [1 + 1; _].[0] with (1 + 1) in below. lra.
  - split; [apply witness_setting|]. apply is_sample_iff. split; [easy|].
    now apply (draws_snoc _ []); [apply draws_nil|].
Qed.
