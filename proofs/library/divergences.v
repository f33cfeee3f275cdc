(* The Bregman and the truncated divergence: each is the rise of a loss less a linear part. *)
Require Export Spec.definitions.bregman Spec.definitions.truncated.
Require Export Proofs.library.problem Proofs.library.lp_norms.

Lemma len_bregmans P x : len (L_Bregmans P x) = L_Outcomes P.
Proof. unfold L_Bregmans. size. Qed.

Lemma len_truncateds P x : len (L_Truncateds P x) = L_Outcomes P.
Proof. unfold L_Truncateds. size. Qed.

#[export] Hint Rewrite len_bregmans len_truncateds : size.

Lemma bregmans_slopes P x : L_Bregmans P x = L_Minus (L_Rises P x) (slopes P x).
Proof. reflexivity. Qed.

Lemma linear_parts_slopes P x : L_LinearParts P x = L_Floored (-2 * L_LossBound P) (slopes P x).
Proof. reflexivity. Qed.

Section Splits.
  Context {P : A_Problem} (setting : P_Setting P) (x : list R).

  Lemma len_linear_parts : len (L_LinearParts P x) = L_Outcomes P.
  Proof.
    rewrite linear_parts_slopes, len_floored. apply len_slopes, setting_shaped, setting.
  Qed.

  Lemma excess_split : L_Excess P x = L_Truncated P x + L_Mean (L_Weights P) (L_LinearParts P x).
  Proof.
    pose proof len_linear_parts. unfold L_Truncated, L_Truncateds, L_Mean.
    rewrite excess_rises, dot_minus by size. ring.
  Qed.

  Lemma empirical_excess_split S : P_IsSample S (L_Outcomes P) ->
    L_EmpiricalExcess P S x = L_EmpiricalTruncated P S x + L_Average S (L_LinearParts P x).
  Proof.
    intros (q & weighs & _)%empirical_distribution. pose proof (weighs_len weighs).
    pose proof len_linear_parts. unfold L_EmpiricalTruncated, L_Truncateds.
    rewrite (empirical_excess_rises x weighs), !(weighs_average weighs), dot_minus by size. ring.
  Qed.
End Splits.

Section Inside.
  Context {P : A_Problem} (setting : P_Setting P) {x : list R} (inside : P_InK P x).
  Let shaped := setting_shaped setting.
  Let size_slopes := len_slopes shaped x.
  Let size_x : len x = L_Dim P := ball_len inside.

  Lemma bregman_mean : L_Bregman P x = L_Mean (L_Weights P) (L_Bregmans P x).
  Proof.
    unfold L_Bregman, L_Mean, L_Gradient.
    rewrite (mixture_slopes shaped), bregmans_slopes, dot_minus, excess_rises by size. ring.
  Qed.

  Lemma empirical_bregman_average S :
    P_IsSample S (L_Outcomes P) -> L_EmpiricalBregman P S x = L_Average S (L_Bregmans P x).
  Proof.
    intros (q & weighs & _)%empirical_distribution. pose proof (weighs_len weighs).
    unfold L_EmpiricalBregman.
    rewrite (empirical_gradient_mixture shaped weighs), (empirical_excess_rises x weighs).
    rewrite (mixture_slopes shaped), (weighs_average weighs), bregmans_slopes, dot_minus by size.
    ring.
  Qed.

  Lemma bregman_nonnegative z : (0 <= z < L_Outcomes P)%Z -> 0 <= (L_Bregmans P x).[z].
  Proof.
    intro range. rewrite bregmans_slopes, coord_minus by size.
    pose proof (slope_le_rise setting x z inside range). lra.
  Qed.

  Lemma bregman_range : P_Euclidean P -> P_Within (L_Bregmans P x) 0 4.
  Proof.
    intro euclidean. unpack euclidean. apply within_iff. rewrite len_bregmans. intros z range.
    split; [now apply bregman_nonnegative|]. rewrite bregmans_slopes, coord_minus by size.
    pose proof (rise_range setting x z inside range).
    pose proof (slope_at_least setting x z inside range).
    pose proof (ball_diameter (setting_norm setting) _ _ inside (setting_minimizer setting)).
    pose proof (norm_nonnegative (setting_norm setting) (L_Minus x (L_Minimizer P)) ltac:(size)).
    nra.
  Qed.

  Lemma truncated_range : P_Within (L_Truncateds P x) 0 (4 * L_LossBound P).
  Proof.
    apply within_iff. rewrite len_truncateds. intros z range. unfold L_Truncateds.
    rewrite linear_parts_slopes, coord_minus, coord_floored by size.
    pose proof (rise_range setting x z inside range).
    pose proof (slope_le_rise setting x z inside range). cases; lra.
  Qed.

  Lemma mean_linear_part_nonnegative : 0 <= L_Mean (L_Weights P) (L_LinearParts P x).
  Proof.
    eapply Rle_trans; [exact (mean_slope_nonnegative setting x inside)|].
    unfold L_Mean. rewrite !dot_mean. apply (mean_le (setting_distribution setting)).
    rewrite len_weights. intros. rewrite linear_parts_slopes. coords. apply Rmax_r.
  Qed.
End Inside.
