(* The mean of Rep: symmetrization and contraction, for the truncated linear parts. *)
Require Export Proofs.library.peak Proofs.library.drawn_rad Proofs.library.probability.
Require Import Proofs.library.symmetrization FunctionalExtensionality.

Section Setting.
  Context {P : A_Problem} (setting : P_Setting P).
  Let shaped := setting_shaped setting.
  Let distribution := setting_distribution setting.
  Let minimizer := setting_minimizer setting.
  Let parts S j x := (L_LinearParts P x).[get S j].

  Local Lemma peak_mean_signs S n : draws (L_Outcomes P) S -> (n <= len S)%Z ->
    forall w, len w = L_Outcomes P ->
    L_PeakMean P S w n = sign_sup (P_InK P) (parts S) n (fun x => L_Dot w (L_LinearParts P x)).
  Proof.
    intro drawn. induction n as [n ? | n ? IH] using count_ind; intros; unfold_once L_PeakMean_def.
    { now rewrite sign_sup_empty. }
    specialize (drawn n). rewrite sign_sup_succ, !IH, Rplus_comm by size.
    do 3 f_equal; extensionality x; rewrite dot_bumped by lia; unfold parts; ring.
  Qed.

  Local Lemma truncated_rad_signs S : draws (L_Outcomes P) S ->
    L_TruncatedRadAt P S = sign_sup (P_InK P) (parts S) (len S) (fun _ => 0) / IZR (len S).
  Proof.
    intro. unfold L_TruncatedRadAt. cbv zeta. pose proof (len_nonnegative (L_Weights P)).
    rewrite peak_mean_signs by auto using len_repeated with zarith.
    do 2 f_equal. extensionality x. now apply dot_zeros.
  Qed.

  Lemma mean_truncated_rad_nonnegative n : (0 < n)%Z ->
    0 <= L_Expectation (L_Weights P) n (L_TruncatedRad P).
  Proof.
    intro count. rewrite expectation_expect.
    rewrite <- (expect_constant distribution (Z.lt_le_incl _ _ count) 0).
    apply expect_le; [easy | lia |]. intros S <- _. now apply truncated_rad_nonnegative.
  Qed.

  Lemma rep_symmetrized n : (0 < n)%Z ->
    expect (L_Weights P) n (L_Rep P) <= 2 * expect (L_Weights P) n (L_TruncatedRadAt P).
  Proof.
    intro count. pose proof (IZR_lt _ _ count). assert (0 < / IZR n) by now apply Rinv_0_lt_compat.
    set (l x := L_Coord (L_LinearParts P x)).
    assert (range : forall x z, P_InK P x -> (0 <= z < len (L_Weights P))%Z ->
      - (2 * L_LossBound P) <= l x z <= 2 * L_LossBound P).
    { intros x z inside range. pose proof (linear_part_range setting x z inside range).
      unfold l. lra. }
    pose proof (symmetrization_lemma _ _ minimizer _ distribution l _ range n ltac:(lia) _
      (bounded_zero _)) as bound.
    apply (Rmult_le_compat_l (/ IZR n)) in bound; [|lra]. rewrite <- !expect_scale in *.
    eapply Rle_trans; [|eapply Rle_trans; [exact bound|]]; apply expect_le; auto with zarith;
      intros S <- drawn.
    - apply (rep_le setting). intros x inside. eapply Rle_trans; [|apply Rmult_le_compat_l; [lra|]].
      2: apply (bounded_le_sup _ _ x); eauto using bounded_plus, bounded_zero, shortfall_bounded.
      unfold shortfall, L_RepAt, L_Mean, L_Average, l. cbv zeta.
      rewrite sum_minus, sum_constant, total_sum, dot_mean by lia. right. field. lra.
    - rewrite truncated_rad_signs by easy. unfold parts, l. lra.
  Qed.

  Lemma truncated_rad_contracted S : P_IsSample S (L_Outcomes P) ->
    L_TruncatedRadAt P S <= L_SampleRad (L_Norm P) (L_Dim P) (L_Drawn (L_Subgradients P) S).
  Proof.
    intros (count & drawn)%is_sample_iff. pose proof (drawn_shaped _ _ _ S shaped drawn) as rows.
    rewrite truncated_rad_signs, (sample_rad_signs _ _ _ _ rows count) by easy.
    apply Rmult_le_compat_r; [now apply Rlt_le, Rinv_0_lt_compat, IZR_lt|].
    apply (contraction_lemma _ _ minimizer); [|apply bounded_zero]. intros j range.
    rewrite get_drawn by easy. apply drawn in range.
    pose proof (shaped_row _ _ _ _ shaped range) as row. unfold contracts, parts. splits.
    - exists (2 * L_LossBound P). intros x inside.
      pose proof (linear_part_range setting x _ inside range). lra.
    - now apply dot_bounded_on; [apply setting_norm|].
    - intros x y ?%ball_len ?%ball_len. pose proof (ball_len minimizer).
      rewrite !(coord_linear_parts setting), !(coord_slopes shaped), !dot_minus by lia. cases; lra.
  Qed.
End Setting.
