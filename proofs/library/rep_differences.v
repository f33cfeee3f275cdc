(* The subgradients are short, so one draw moves Rep by at most 4 min(c, L) / n. *)
Require Export Proofs.library.peak Proofs.library.dual_norm.
Require Import Proofs.library.bounded_differences Proofs.library.steepness.

Section Setting.
  Context {P : A_Problem} (setting : P_Setting P) (lipschitz : 0 <= L_LipschitzConstant P).
  Let shaped := setting_shaped setting.
  Let minimizer := setting_minimizer setting.
  Let norm := setting_norm setting.
  Let scale := Rmin (L_LipschitzConstant P) (L_LossBound P).

  Lemma subgradients_short z : (0 <= z < L_Outcomes P)%Z ->
    L_DualNorm (L_Norm P) (L_Dim P) (get (L_Subgradients P) z) <= L_LipschitzConstant P.
  Proof.
    intro range. pose proof (shaped_row _ _ _ z shaped range). pose proof (ball_len minimizer).
    eapply subgradient_short; eauto using setting_subgradient. now apply setting_admissible.
  Qed.

  Lemma linear_part_small x z : P_InK P x -> (0 <= z < L_Outcomes P)%Z ->
    -2 * scale <= (L_LinearParts P x).[z] <= 2 * scale.
  Proof.
    intros inside range. pose proof (shaped_row _ _ _ z shaped range) as row.
    pose proof (ball_len inside). pose proof (ball_len minimizer).
    generalize (linear_part_range setting x z inside range) (subgradients_short z range)
      (dual_bound_ball (dual_norm_pair norm) _ _ row inside)
      (dual_bound_ball (dual_norm_pair norm) _ _ row minimizer).
    rewrite (coord_linear_parts setting), (coord_slopes shaped), dot_minus by lia.
    unfold scale, L_At. cases; lra.
  Qed.

  Lemma rep_small S : P_IsSample S (L_Outcomes P) -> L_Rep P S <= 4 * scale.
  Proof.
    intro sample. apply (rep_le setting). intros x inside.
    assert (-2 * scale <= L_Average S (L_LinearParts P x)).
    { apply (average_at_least sample); [now apply len_linear_parts|].
      intros. now apply linear_part_small. }
    enough (L_Mean (L_Weights P) (L_LinearParts P x) <= 2 * scale)
      by (unfold L_RepAt; cbv zeta; lra).
    unfold L_Mean. rewrite dot_mean. apply (mean_at_most (setting_distribution setting)).
    intros. now apply linear_part_small.
  Qed.

  Lemma rep_differences n : (0 < n)%Z ->
    P_BoundedDifferences (L_Rep P) (L_Outcomes P) n (4 * scale / IZR n).
  Proof.
    intro count. apply differences_iff; [easy|]. intros S T j size_S size_T in_S in_T same.
    enough (L_Rep P S <= L_Rep P T + 4 * scale / IZR n) by lra.
    apply (rep_le setting). intros x inside. set (l := L_LinearParts P x).
    pose proof (le_rep setting T x ltac:(apply is_sample_iff; split; [lia | easy]) inside) as below.
    assert (moved : L_Total T l - L_Total S l <= 4 * scale).
    { rewrite !total_sum, size_S, size_T, <- sum_minus.
      assert (0 <= j < n \/ ~ 0 <= j < n)%Z as [range | ?] by lia.
      - rewrite (sum_single _ _ j range) by (intros; rewrite same by easy; ring).
        pose proof (linear_part_small x _ inside (in_S j ltac:(lia))).
        pose proof (linear_part_small x _ inside (in_T j ltac:(lia))). unfold l. lra.
      - rewrite sum_zero by (intros; rewrite same by lia; ring).
        pose proof (loss_bound_nonnegative setting). unfold scale. cases; lra. }
    apply (Rmult_le_compat_r (/ IZR n)) in moved; [|now apply Rlt_le, Rinv_0_lt_compat, IZR_lt].
    revert below. unfold L_RepAt, L_Average. cbv zeta. rewrite size_S, size_T. fold l. lra.
  Qed.
End Setting.
