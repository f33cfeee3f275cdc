(* The probability of failure, by layered nets for the truncated divergence. *)
Require Export Proofs.library.failure Proofs.library.peak Proofs.library.layer_cost.
Require Import Proofs.library.layered_nets Proofs.library.rep_differences.

Section Setting.
  Context {P : A_Problem} (setting : P_Setting P).
  Let L := L_LipschitzConstant P.
  Let m := Rmin L (L_LossBound P).
  Let convex := setting_convex setting.
  Let distribution := setting_distribution setting.
  Let norm := setting_norm setting.
  Let shaped := setting_shaped setting.
  Let minimizer := setting_minimizer setting.

  Lemma coord_truncateds x z : (0 <= z < L_Outcomes P)%Z ->
    (L_Truncateds P x).[z] = (L_Rises P x).[z] - (L_LinearParts P x).[z].
  Proof. intro. apply coord_minus. now rewrite len_rises, (len_linear_parts setting). Qed.

  Lemma truncated_small x z : 0 <= L -> P_InK P x -> (0 <= z < L_Outcomes P)%Z ->
    0 <= (L_Truncateds P x).[z] <= 4 * m.
  Proof.
    intros steep inside range.
    split; [apply (within_at _ _ _ z (truncated_range setting inside)); size|].
    pose proof (linear_part_small setting steep x z inside range) as linear. fold L m in linear.
    rewrite coord_truncateds by easy. enough ((L_Rises P x).[z] <= 2 * m) by lra.
    generalize (rise_range setting x z inside range) (ball_diameter norm _ _ inside minimizer).
    pose proof (admissible_lipschitz _ _ (setting_admissible setting z range) (ball_len inside)
      (ball_len minimizer)) as rise. apply abs_le_iff in rise. fold L in rise.
    rewrite coord_rises by easy. unfold m. cases; nra.
  Qed.

  Lemma truncated_lipschitz x y z :
    0 <= L -> len x = L_Dim P -> len y = L_Dim P -> (0 <= z < L_Outcomes P)%Z ->
    Rabs ((L_Truncateds P x).[z] - (L_Truncateds P y).[z]) <= 2 * L * L_At (L_Norm P) (L_Minus x y).
  Proof.
    intros steep in_x in_y range. pose proof (ball_len minimizer).
    pose proof (shaped_row _ _ _ z shaped range) as row.
    assert (step : len (L_Minus x y) = L_Dim P) by size.
    pose proof (admissible_lipschitz x y (setting_admissible setting z range) in_x in_y) as rise.
    pose proof (Rle_trans _ _ _ (dual_bound_abs (dual_norm_pair norm) _ _ row step)
      (Rmult_le_compat_r _ _ _ (norm_nonnegative norm _ step)
        (subgradients_short setting steep z range))) as linear.
    rewrite dot_minus in linear by lia. apply abs_le_iff in rise, linear. apply abs_le_iff.
    rewrite !coord_truncateds, !coord_rises, !(coord_linear_parts setting), !(coord_slopes shaped),
      !dot_minus by lia.
    unfold L. cases; lra.
  Qed.

  Lemma layered_failure n slack excess rho gamma risk : (0 < n)%Z ->
    tilt_pays (IZR (L_Dim P)) (IZR n) L m slack excess rho gamma risk ->
    1 - L_SuccessRate P n slack excess
    <= L_Probability (L_Weights P) n (L_Exceeds (L_RepOf P) rho) + risk.
  Proof.
    intros count (positive & ? & coarse & risky & pays).
    assert (natural : (0 <= n)%Z) by lia.
    destruct (Rlt_le_dec excess (2 * m)) as [small | ?].
    2: { rewrite (success_certain convex count) by assumption.
         pose proof (probability_range distribution natural (L_Exceeds (L_RepOf P) rho)). lra. }
    destruct (pays small) as (tilt & discount & ahead). clear pays.
    assert (m <= L) by apply Rmin_l. set (scale := / (4 * m)).
    assert (0 < scale) by (apply Rinv_0_lt_compat; lra).
    assert (scale * (4 * m) = 1) by (unfold scale; field; lra).
    change (excess / (4 * m)) with (excess * scale) in ahead.
    destruct (gain_tangent tilt (excess * scale)) as (slope & gentle & tangent); [easy | nra |].
    apply Rlt_Rminus in ahead. rewrite (failure_chance convex count). eapply Rle_trans.
    2: { apply Rplus_le_compat_l, (layered_nets distribution count norm) with
           (value := fun x z => scale * (L_Truncateds P x).[z]) (steep := scale * (2 * L))
           (base := gain tilt 0 (excess * scale) - slope * (excess * scale)) (slope := slope)
           (5 := discount) (8 := coarse) (10 := ahead); [apply setting | nra | | | lra | | easy].
         - intros x z inside range. pose proof (truncated_small x z ltac:(lra) inside range). nra.
         - intros. rewrite <- Rmult_minus_distr_l, Rabs_mult, Rabs_pos_eq, Rmult_assoc by lra.
           apply Rmult_le_compat_l; [|apply truncated_lipschitz]; (assumption || lra).
         - intro a. eapply Rle_trans; [apply tangent | apply exp_le; lra]. }
    eapply Rle_trans; [|apply (probability_or distribution natural)].
    apply (probability_le distribution natural).
    intros S size_S ? (x & inside & near & far)%failure_witness.
    destruct (Rlt_le_dec rho (L_Rep P S)) as [? | usual]; [now left | right].
    assert (sample : P_IsSample S (L_Outcomes P)) by (apply is_sample_iff; now rewrite size_S).
    destruct (empirical_distribution sample) as (q & weighs & ?). exists q, x.
    splits; try assumption.
    apply (Rle_trans _ _ _ (le_rep setting S x sample inside)) in usual.
    pose proof (mean_linear_part_nonnegative setting inside) as linear.
    rewrite (excess_split setting) in far. rewrite (empirical_excess_split setting) in near by easy.
    rewrite !mean_scale, <- !dot_mean, <- (weighs_average weighs) by size.
    change (L_Dot _ _) with (L_Truncated P x). fold (L_EmpiricalTruncated P S x).
    set (rate := - ln tilt / (1 - gamma)).
    assert (rate * (1 - gamma) = - ln tilt) by (unfold rate; field; lra).
    assert (slope <= rate) by nra.
    assert (short : slope * (excess - L_Truncated P x)
                    <= rate * (slack + rho - L_EmpiricalTruncated P S x)).
    { apply Rle_trans with (slope * L_Mean (L_Weights P) (L_LinearParts P x));
        [apply Rmult_le_compat_l; lra|].
      unfold L_RepAt in usual. cbv zeta in usual. apply Rmult_le_compat; lra. }
    apply (Rmult_le_compat_l (IZR n * scale)) in short; [|apply IZR_lt in count; nra].
    unfold L_LayerCost, gain. rewrite ln_quotient, ln_1 by lra.
    replace (2 * _ / gamma) with (L / (gamma * m)) by (unfold scale; field; lra).
    replace (L_SeenShare _ _ _ _) with (scale * (slack + rho) / (1 - gamma))
      by (unfold L_SeenShare, scale; field; lra).
    unfold rate in short. lra.
  Qed.
End Setting.
