(* Eq. (2), with the best and the printed constant, and an instance. *)
Require Import Spec.equation_2 Proofs.library.sample_variance Proofs.library.linear_example.

Lemma dot_self_nonnegative u : 0 <= L_Dot u u.
Proof. rewrite dot_sum. apply sum_nonnegative. intros. apply Rle_0_sqr. Qed.

Lemma euclidean_subgradient_short {P} z : P_Setting P -> P_Euclidean P ->
  (0 <= z < L_Outcomes P)%Z -> L_Dot (get (L_Subgradients P) z) (get (L_Subgradients P) z) <= 1.
Proof.
  intros setting euclidean range. pose proof (ball_len (setting_minimizer setting)) as size_x.
  pose proof (shaped_row _ _ _ z (setting_shaped setting) range) as size_g.
  pose proof (setting_subgradient setting z range) as below.
  set (g := get _ z) in *. set (x := L_Minimizer P) in *.
  assert (size_y : len (L_Plus x g) = L_Dim P) by size. specialize (below _ size_y).
  pose proof (admissible_lipschitz _ x (setting_admissible setting z range) size_y size_x) as steep.
  replace (L_Minus (L_Plus x g) x) with g in * by (coordinatewise i; ring).
  replace (L_At (L_Norm P) g) with (L_L2At g) in steep by (symmetry; now apply euclidean).
  apply abs_le_iff in steep. assert (L_LipschitzConstant P <= 1) by apply euclidean.
  pose proof (l2_nonnegative g). pose proof (sqrt_sqrt _ (dot_self_nonnegative g)) as square.
  fold (L_L2At g) in square. assert (L_Dot g g <= L_L2At g); nra.
Qed.

Lemma expected_gradient_error P n : P_Setting P -> P_Euclidean P -> (0 < n)%Z ->
  expect (L_Weights P) n (L_GradientError P) <= 1 / IZR n.
Proof.
  intros setting euclidean count. pose proof (setting_distribution setting) as distribution.
  eapply Rle_trans; [apply (average_row_error distribution); (apply setting || easy)|].
  apply Rmult_le_compat_r; [now apply Rlt_le, Rinv_0_lt_compat, IZR_lt|].
  apply (mean_at_most distribution). intros. now apply euclidean_subgradient_short.
Qed.

Theorem Equation2_Best : Goal_Equation2_Best.
Proof.
  intros P n eps constant proved premises. hnf in proved. unpack premises.
  unfold P_Equation2, L_Equation2Chance, L_Equation2Bound. unfold Rdiv. rewrite Rinv_mult.
  assert (scale : 0 < / (eps * eps)) by (apply Rinv_0_lt_compat; nra).
  assert (/ (eps * eps) * (eps * eps) = 1) by (field; lra).
  apply Rle_trans with (expect (L_Weights P) n (fun S => / (eps * eps) * L_GradientError P S)).
  - apply markov_inequality; auto using setting_distribution with zarith. intros S _ _.
    assert (0 <= L_GradientError P S) by apply dot_self_nonnegative.
    unfold L_Exceeds, P_ExceedsAt, L_ValueOn. split; nra.
  - rewrite expect_scale. assert (0 < / IZR n) by now apply Rinv_0_lt_compat, IZR_lt.
    apply Rle_trans with (/ (eps * eps) * (constant / IZR n)); [|lra].
    apply Rmult_le_compat_l; [lra|].
    eapply Rle_trans; [now apply expected_gradient_error | nra].
Qed.

Theorem Equation2_Printed : Goal_Equation2_Printed.
Proof. intros P n eps constant ->. apply Equation2_Best. hnf. lra. Qed.

(* With a fair coin G is 0, and one draw gives a subgradient of norm 1. *)
Theorem Equation2_Instance : Goal_Equation2_Instance.
Proof.
  exists (linear_example (1 / 2)), 1%Z, (1 / 2). unfold P_Equation2Premises.
  splits; try apply linear_setting; auto using linear_euclidean with zarith; try lra.
  assert (error : forall z, (0 <= z < 2)%Z -> L_GradientError (linear_example (1 / 2)) [z] = 1).
  { unfold L_GradientError, L_GradientErrorAt, L_EmpiricalGradient. intros z range.
    rewrite linear_gradient, average_row_table. change (table _ ?f) with [f 0%Z]. cbv beta zeta.
    unfold L_Average. rewrite line_minus, line_dot, total_sum, column_table.
    revert z range. apply coin_outcomes; cbv -[Rplus Rminus Rmult Rdiv IZR]; lra. }
  unfold L_Equation2Chance. rewrite probability_expect, (expect_succ _ 0), expect_empty by easy.
  change (L_Weights _) with (biased_coin (1 / 2)). rewrite biased_coin_mean.
  unfold L_Exceeds, P_ExceedsAt, L_ValueOn, indicator. rewrite !app_nil_l, !error by lia.
  cases; lra.
Qed.
