(* A problem whose samples can mislead: on the line, outcome 0 has the loss x, and outcome 1, of
   probability a <= 1/2, has the loss -x. The minimiser is -1. *)
Require Export Proofs.library.example.

Definition biased_coin (a : R) : list R := [1 - a; a].

Definition linear_example (a : R) : A_Problem :=
  L_MakeProblem 1 L_L2 (biased_coin a) [L_Dot [1]; L_Dot [-1]] 1 1 [-1] [[1]; [-1]].

Lemma biased_coin_mean a f : mean (biased_coin a) f = (1 - a) * f 0%Z + a * f 1%Z.
Proof. cbv -[Rplus Rminus Rmult IZR]. lra. Qed.

Lemma biased_coin_dot a u v : L_Dot (biased_coin a) [u; v] = (1 - a) * u + a * v.
Proof. now rewrite dot_mean, biased_coin_mean. Qed.

Lemma biased_coin_distribution a : 0 <= a <= 1 -> P_Distribution (biased_coin a).
Proof.
  intro. apply distribution_intro; [apply coin_outcomes|]; cbv -[Rle Rplus Rminus IZR]; lra.
Qed.

Lemma line_point (x : list R) : len x = 1%Z -> exists t, x = [t].
Proof. destruct x as [|t [|]]; unfold len; cbn [length]; (lia || eauto). Qed.

Lemma line_ball_point x : P_InBall L_L2 1 x -> exists t, x = [t] /\ -1 <= t <= 1.
Proof.
  intro ball. destruct (line_point x (ball_len ball)) as (t & ->). exists t. split; [easy|].
  apply ball_norm in ball. rewrite line_norm in ball. now apply abs_le_iff in ball.
Qed.

Lemma line_subgradient s x : len x = 1%Z -> P_Subgradient (L_Dot [s]) 1 x [s].
Proof. intro. apply subgradient_iff; try easy. intros. apply Rle_refl. Qed.

Lemma line_admissible s : -1 <= s <= 1 -> P_Admissible (L_Dot [s]) L_L2 1 1 1.
Proof.
  intro. apply (admissible_of_subgradients _ _ _ _ _ (l2_is_norm 1)).
  - intros. exists [s]. splits; auto using line_subgradient. intros u (t & ->)%line_point.
    rewrite line_dot, line_norm. cbn. cases; nra.
  - intros x (t & -> & ?)%line_ball_point. unfold L_At. rewrite line_dot. cbn. nra.
Qed.

Lemma linear_gradient a : L_Gradient (linear_example a) = [1 - 2 * a].
Proof.
  unfold L_Gradient. rewrite mixture_table.
  change ([L_Dot (biased_coin a) (L_Column [[1]; [-1]] 0)] = [1 - 2 * a]). rewrite column_table.
  change ([L_Dot (biased_coin a) [1; -1]] = [1 - 2 * a]). rewrite biased_coin_dot. f_equal. ring.
Qed.

Lemma linear_setting a : 0 <= a <= 1 / 2 -> P_Setting (linear_example a).
Proof.
  intro. apply setting_intro.
  - apply l2_is_norm.
  - apply biased_coin_distribution. lra.
  - apply line_ball. lra.
  - reflexivity.
  - split; [easy|]. intros z ? ?. pattern z. now apply coin_outcomes.
  - apply coin_outcomes; (split; [apply line_admissible; lra | now apply line_subgradient]).
  - intros x (t & -> & ?)%line_ball_point. rewrite linear_gradient, line_dot.
    change (L_Minimizer _) with [-1]. rewrite line_minus. cbn. nra.
Qed.

Lemma linear_euclidean a : P_Euclidean (linear_example a).
Proof. unfold P_Euclidean. cbn. splits; (lra || reflexivity). Qed.

Lemma linear_rises a t : L_Rises (linear_example a) [t] = [t + 1; - (t + 1)].
Proof.
  apply vector_ext; rewrite len_rises; [easy|].
  apply coin_outcomes; rewrite coord_rises by (cbn; lia); cbn -[L_Dot]; unfold L_At;
    rewrite !line_dot; cbn; ring.
Qed.

Lemma linear_slopes a t : slopes (linear_example a) [t] = [t + 1; - (t + 1)].
Proof.
  unfold slopes. change (L_Minimizer _) with [-1]. rewrite products_table, line_minus.
  change ([L_Dot [1] [t - -1]; L_Dot [-1] [t - -1]] = [t + 1; - (t + 1)]).
  rewrite !line_dot. cbn. f_equal; [|f_equal]; ring.
Qed.

Lemma linear_linear_parts a t :
  -1 <= t <= 1 -> L_LinearParts (linear_example a) [t] = [t + 1; - (t + 1)].
Proof.
  intro. rewrite linear_parts_slopes, linear_slopes, floored_table.
  change ([Rmax (-2 * 1) (t + 1); Rmax (-2 * 1) (- (t + 1))] = [t + 1; - (t + 1)]).
  now rewrite !Rmax_right by lra.
Qed.

Lemma linear_excess a t : L_Excess (linear_example a) [t] = (1 - 2 * a) * (t + 1).
Proof.
  rewrite excess_rises, linear_rises. change (L_Weights _) with (biased_coin a).
  rewrite biased_coin_dot. ring.
Qed.
