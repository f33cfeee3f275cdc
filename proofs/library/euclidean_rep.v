(* The tail of Rep for the Euclidean norm and L <= c, by a one-sided Chebyshev inequality. *)
Require Export Proofs.library.peak Proofs.library.probability.
Require Import Proofs.library.rep_differences Proofs.library.sample_variance.

Lemma expect_average p v n :
  P_Distribution p -> (0 < n)%Z -> expect p n (fun S => L_Average S v) = L_Dot p v.
Proof.
  intros distribution count. pose proof (IZR_lt _ _ count). rewrite (expect_ext p n _
    (fun S => / (2 * IZR n) * ((1 + L_Total S v)² - (0 + L_Total S v)² - 1))); [|lia|].
  - rewrite expect_scale, !expect_minus, !total_mean_square, expect_constant by (easy || lia).
    unfold Rsqr, L_Mean. field. lra.
  - intros S size_S _. unfold L_Average, Rsqr. rewrite size_S. field. lra.
Qed.

Section Euclidean.
  Context {P : A_Problem} (setting : P_Setting P).
  Context (euclidean : forall x, L_Dim P = len x -> L_At (L_Norm P) x = L_L2At x).
  Context (untruncated : 0 <= L_LipschitzConstant P <= L_LossBound P).
  Let L := L_LipschitzConstant P.
  Let distribution := setting_distribution setting.
  Let norm := setting_norm setting.
  Let shaped := setting_shaped setting.
  Let minimizer := setting_minimizer setting.
  Let error S := L_Minus (L_EmpiricalGradient P S) (L_Gradient P).

  Local Lemma len_error S : len (error S) = L_Dim P.
  Proof.
    unfold error, L_EmpiricalGradient. rewrite len_minus, average_row_table.
    apply len_table, setting.
  Qed.

  Local Lemma error_in_ball S x : P_InK P x -> Rabs (L_Dot (error S) x) <= L_L2At (error S).
  Proof.
    intros (size_x & short). rewrite euclidean in short by easy.
    pose proof (l2_nonnegative (error S)).
    eapply Rle_trans; [apply cauchy_schwarz; now rewrite len_error | nra].
  Qed.

  Local Lemma dot_error S u : P_IsSample S (L_Outcomes P) ->
    let v := L_Products (L_Subgradients P) u in
    L_Dot (error S) u = L_Average S v - L_Dot (L_Weights P) v.
  Proof.
    intros (q & weighs & _)%empirical_distribution. pose proof (weighs_len weighs).
    assert (0 <= L_Dim P)%Z by apply setting. pose proof (shaped_rows _ _ _ shaped).
    unfold error, L_Gradient. cbv zeta. rewrite (empirical_gradient_mixture shaped weighs).
    now rewrite dot_minus_l, !(dot_mixture _ _ _ _ _ shaped), (weighs_average weighs) by size.
  Qed.

  Local Lemma rep_le_error S : P_IsSample S (L_Outcomes P) ->
    L_Rep P S <= L_L2At (error S) + L_Dot (error S) (L_Minimizer P).
  Proof.
    intro sample. apply (rep_le setting). intros x inside. unfold L_RepAt, L_Mean. cbv zeta.
    replace (L_LinearParts P x) with (slopes P x).
    - pose proof (dot_error S (L_Minus x (L_Minimizer P)) sample) as gap. cbv zeta in gap.
      rewrite dot_minus in gap by (rewrite len_error; symmetry; (apply inside || apply minimizer)).
      pose proof (error_in_ball S x inside) as short. apply abs_le_iff in short. unfold slopes. lra.
    - apply vector_ext; rewrite (len_slopes shaped); [now rewrite len_linear_parts|].
      intros z range.
      rewrite (coord_linear_parts setting), Rmax_right; try easy.
      pose proof (slope_at_least setting x z inside range).
      pose proof (ball_diameter norm _ _ inside minimizer). nra.
  Qed.

  Local Lemma error_variance n : (0 < n)%Z ->
    expect (L_Weights P) n (fun S => L_Dot (error S) (error S)) <= L * L / IZR n.
  Proof.
    intro count.
    eapply Rle_trans; [apply (average_row_error distribution); (apply setting || easy)|].
    apply Rmult_le_compat_r; [now apply Rlt_le, Rinv_0_lt_compat, IZR_lt|].
    apply (mean_at_most distribution). intros z range.
    pose proof (shaped_row _ _ _ z shaped range) as row.
    pose proof (subgradients_short setting (proj1 untruncated) z range) as short.
    pose proof (dual_bound (dual_norm_pair norm) _ _ row row) as long. set (g := get _ z) in *.
    rewrite euclidean in long by easy. rewrite <- l2_square in *. pose proof (l2_nonnegative g).
    unfold L_At in long. assert (L_L2At g <= L) by (unfold L; nra). nra.
  Qed.

  Lemma euclidean_rep_tail n t chance : (0 < n)%Z -> 0 < t -> 0 < chance <= 1 / 2 ->
    L * L * (1 - chance) <= chance * IZR n * (t * t) ->
    L_Probability (L_Weights P) n (L_Exceeds (L_RepOf P) (2 * t)) <= chance.
  Proof.
    intros count ? ? large. assert (natural : (0 <= n)%Z) by lia. pose proof (IZR_lt _ _ count).
    set (a := chance * t / (1 - chance)).
    assert (a * (1 - chance) = chance * t) by (unfold a; field; lra). assert (0 < a <= t) by nra.
    set (scale := / ((t + a) * (t + a))). assert (0 < scale) by (apply Rinv_0_lt_compat; nra).
    assert (sample : forall S, len S = n -> draws (L_Outcomes P) S -> P_IsSample S (L_Outcomes P))
      by (intros S <- ?; now apply is_sample_iff).
    apply Rle_trans with (expect (L_Weights P) n (fun S =>
      scale * (L_Dot (error S) (error S) + 2 * a * L_Dot (error S) (L_Minimizer P) + a * a))).
    - apply markov_inequality; auto. intros S size_S drawn. rewrite <- l2_square.
      generalize (rep_le_error S (sample S size_S drawn))
        (proj1 (abs_le_iff _ _) (error_in_ball S _ minimizer)).
      generalize (L_L2At (error S)) (L_Dot (error S) (L_Minimizer P)). intros X Y ? ?. split.
      + apply Rmult_le_pos; [lra|]. pose proof (Rle_0_sqr (X - a)). unfold Rsqr in *. nra.
      + intro exceeds. change (2 * t < L_Rep P S) in exceeds.
        replace 1 with (scale * ((t + a) * (t + a))) by (unfold scale; field; lra).
        apply Rmult_le_compat_l; [lra|].
        assert ((t - a) * (t - a) <= (X - a) * (X - a)) by (apply Rmult_le_compat; lra).
        assert (a * (2 * t) <= a * (X + Y)) by (apply Rmult_le_compat_l; lra). lra.
    - rewrite expect_scale, !expect_plus, expect_scale, (expect_constant distribution natural).
      rewrite (expect_ext _ n (fun S => L_Dot (error S) (L_Minimizer P)) _ natural
        (fun S size_S drawn => dot_error S _ (sample S size_S drawn))).
      rewrite expect_minus, expect_average, (expect_constant distribution natural) by easy.
      replace chance with (scale * (a * t + a * a)) by (unfold scale, a; field; nra).
      apply Rmult_le_compat_l; [lra|]. pose proof (error_variance n count).
      enough (L * L / IZR n <= a * t) by lra.
      apply Rmult_le_reg_r with (IZR n * (1 - chance)); [nra|]. unfold a. field_simplify; lra.
  Qed.
End Euclidean.
