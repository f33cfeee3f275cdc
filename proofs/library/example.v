(* A problem that meets the premises of every claim: on the line, a fair coin picks the loss 0 or
   the loss |x|. The minimiser is 0, and the claims are instanced at the point 1. *)
Require Export Proofs.library.coin Proofs.library.divergences.

Definition example : A_Problem :=
  L_MakeProblem 1 L_L2 coin [fun _ => 0; L_L2] 1 1 [0] [[0]; [0]].

Lemma line_dot a u : L_Dot [a] u = a * u.[0].
Proof. rewrite dot_sum. apply (sum_single 1 (fun i => [a].[i] * u.[i]) 0); lia. Qed.

Lemma line_norm a : L_At L_L2 [a] = Rabs a.
Proof. unfold L_At, L_L2, L_L2At. rewrite line_dot. apply sqrt_Rsqr_abs. Qed.

Lemma line_ball a : -1 <= a <= 1 -> P_InBall L_L2 1 [a].
Proof. intro. unfold P_InBall. rewrite line_norm. split; [easy | cases; lra]. Qed.

Lemma line_minus a b : L_Minus [a] [b] = [a - b].
Proof.
  apply vector_ext; rewrite len_minus; [easy|]. intros i range. cbn in range.
  replace i with 0%Z by lia. now apply coord_minus.
Qed.

Lemma example_gradient : L_Gradient example = [0].
Proof.
  unfold L_Gradient. rewrite mixture_table. change ([L_Dot coin (L_Column [[0]; [0]] 0)] = [0]).
  rewrite column_table. change ([L_Dot coin [0; 0]] = [0]). rewrite coin_dot. f_equal. lra.
Qed.

Lemma example_setting : P_Setting example.
Proof.
  pose proof (l2_is_norm 1) as norm. apply setting_intro.
  - exact norm.
  - exact coin_distribution.
  - apply line_ball. lra.
  - reflexivity.
  - split; [easy|]. intros z ? ?. pattern z. now apply coin_outcomes.
  - apply coin_outcomes; cbn; (split; [|intros y _; rewrite line_dot]).
    + apply (admissible_intro _ _ _ _ _ norm); unfold L_At; intros; try lra.
      pose proof (l2_nonnegative (L_Minus x y)). unfold L_L2. lra.
    + unfold L_At. lra.
    + exact (norm_admissible norm).
    + rewrite line_norm, Rabs_R0. pose proof (l2_nonnegative y). unfold L_At, L_L2. lra.
  - intros. rewrite example_gradient, line_dot. lra.
Qed.

Lemma example_euclidean : P_Euclidean example.
Proof. unfold P_Euclidean. cbn. splits; (lra || reflexivity). Qed.

Lemma example_inside : P_InK example [1].
Proof. apply line_ball. lra. Qed.

Lemma example_slopes x : slopes example x = [0; 0].
Proof.
  unfold slopes. rewrite products_table. generalize (L_Minus x (L_Minimizer example)). intro u.
  change ([L_Dot [0] u; L_Dot [0] u] = [0; 0]). now rewrite line_dot, Rmult_0_l.
Qed.

Lemma example_linear_parts x : L_LinearParts example x = [0; 0].
Proof.
  rewrite linear_parts_slopes, example_slopes, floored_table.
  change ([Rmax (-2 * 1) 0; Rmax (-2 * 1) 0] = [0; 0]). now rewrite Rmax_right by lra.
Qed.

Lemma example_rises : L_Rises example [1] = [0; 1].
Proof.
  apply vector_ext; rewrite len_rises; [easy|].
  apply coin_outcomes; rewrite coord_rises by (cbn; lia); cbn; rewrite ?line_norm;
    unfold L_At; cases; lra.
Qed.

Lemma example_divergences : L_Bregmans example [1] = [0; 1] /\ L_Truncateds example [1] = [0; 1].
Proof.
  unfold L_Truncateds. rewrite bregmans_slopes, example_slopes, example_linear_parts, example_rises.
  enough (L_Minus [0; 1] [0; 0] = [0; 1]) by easy. apply vector_ext; rewrite len_minus; [easy|].
  apply coin_outcomes; rewrite coord_minus by (cbn; lia); cbn; ring.
Qed.

Lemma example_values :
  L_Excess example [1] = 1 / 2 /\ L_EmpiricalExcess example both_sides [1] = 1 / 2 /\
  L_Bregman example [1] = 1 / 2 /\ L_EmpiricalBregman example both_sides [1] = 1 / 2 /\
  L_Truncated example [1] = 1 / 2 /\ L_EmpiricalTruncated example both_sides [1] = 1 / 2.
Proof.
  rewrite excess_rises, (bregman_mean example_setting example_inside).
  rewrite (empirical_excess_split example_setting _ _ both_sides_sample).
  rewrite (empirical_bregman_average example_setting example_inside _ both_sides_sample).
  unfold L_Truncated, L_EmpiricalTruncated, L_Mean. destruct example_divergences as (-> & ->).
  rewrite example_rises, example_linear_parts, !both_sides_average.
  change (L_Weights example) with coin. rewrite !coin_dot. lra.
Qed.

Lemma example_near_erm s : 1 / 2 <= s -> P_NearErm example both_sides [1] s.
Proof.
  pose proof example_values. pose proof example_inside. pose proof both_sides_sample.
  intro. unfold P_NearErm. splits; (assumption || lra).
Qed.

Lemma example_euclidean_premises : P_EuclideanPremises example both_sides [1] (1 / 10) 5.
Proof.
  assert (same : L_EmpiricalGradient example both_sides = L_Gradient example).
  { unfold L_EmpiricalGradient, L_Gradient. rewrite average_row_table, mixture_table.
    apply table_ext. intros. apply both_sides_average. }
  unfold P_EuclideanPremises. rewrite same, example_gradient, line_minus.
  change L_L2At with (L_At L_L2). rewrite line_norm.
  splits; auto using example_setting, example_euclidean; try apply example_near_erm; cases; lra.
Qed.

Lemma example_general_premises erm_slack :
  5 <= erm_slack -> P_GeneralPremises example both_sides [1] (1 / 10) erm_slack 2.
Proof.
  intro. unfold P_GeneralPremises. splits; auto using example_setting.
  all: try (apply example_near_erm; lra).
  intros x _. unfold L_RepAt, L_Mean. cbn. rewrite both_sides_average. lra.
Qed.
