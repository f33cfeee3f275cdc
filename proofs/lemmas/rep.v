(* Any multipliers give an upper bound on Rep. *)
Require Import Spec.lemmas.rep Proofs.library.divergences.

Lemma linear_peak slope low high a :
  low <= a <= high -> slope * a <= slope * low \/ slope * a <= slope * high.
Proof. intro. destruct (Rle_dec slope 0); [left | right]; nra. Qed.

(* The residual is linear on each side of the kink. *)
Lemma residual_peak w t kink low high a :
  low <= a <= high -> L_Residual w t kink a <= L_PeakResidual w t kink low high.
Proof.
  intro. unfold L_PeakResidual. rewrite !Rmax_Rle. set (middle := Rmax low (Rmin high kink)).
  assert (a = middle \/ (low <= a <= middle /\ middle <= kink) \/
          (middle <= a <= high /\ kink <= middle)) as [-> | [(side & ?) | (side & ?)]]
    by (unfold middle; cases; lra); unfold L_Residual.
  - lra.
  - pose proof (linear_peak (- t) _ _ _ side).
    rewrite (Rmax_right a), (Rmax_right low), (Rmax_right middle) by lra. lra.
  - pose proof (linear_peak (w - t) _ _ _ side).
    rewrite (Rmax_left a), (Rmax_left high), (Rmax_left middle) by lra. lra.
Qed.

Lemma peak_residuals_sum P M w t n :
  L_PeakResidualsUpto P M w t n = sum n (L_PeakResidualOf P M w t).
Proof. by_recursion n L_PeakResidualsUpto_def. Qed.

Lemma residuals_bound P M w t x : P_DualPair (L_Norm P) M (L_Dim P) ->
  P_Shaped (L_Subgradients P) (L_Outcomes P) (L_Dim P) -> len (L_Minimizer P) = L_Dim P ->
  len w = L_Outcomes P -> len t = L_Outcomes P -> P_InK P x ->
  L_Dot w (L_LinearParts P x) - L_Dot t (slopes P x) <= L_PeakResidualsUpto P M w t (L_Outcomes P).
Proof.
  intros dual shaped ? size_w size_t inside. pose proof (ball_len inside).
  pose proof (len_slopes shaped x). rewrite peak_residuals_sum, !dot_sum, size_w, size_t.
  termwise z. pose proof (shaped_row _ _ _ z shaped ltac:(easy)) as row.
  eapply Rle_trans; [|apply (residual_peak _ _ _ _ _ (slopes P x).[z])].
  - rewrite linear_parts_slopes, coord_floored, Rmax_comm by lia. unfold L_Residual. lra.
  - rewrite (coord_slopes shaped), dot_minus by lia.
    pose proof (dual_bound_ball dual _ x row inside). lra.
Qed.

Theorem Rep_Certified : Goal_Rep_Certified.
Proof.
  intros P S M q t r certified x inside. unpack certified. pose proof (ball_len inside).
  assert (dual : P_DualPair (L_Norm P) M (L_Dim P)) by assumption.
  assert (shaped : P_Shaped (L_Subgradients P) (L_Outcomes P) (L_Dim P)) by assumption.
  assert (weighs : P_Weighs q S (L_Outcomes P)) by assumption.
  pose proof (weighs_len weighs). pose proof (len_slopes shaped x).
  pose proof (residuals_bound P M (L_Minus (L_Weights P) q) t x dual shaped
    ltac:(size) ltac:(size) ltac:(size) inside) as residuals.
  rewrite <- (mixture_slopes shaped), dot_minus_l, dot_minus in residuals by size.
  pose proof (dual_bound_ball dual (L_Mixture t (L_Subgradients P) (L_Dim P)) x ltac:(size) inside).
  unfold L_RepAt, L_Mean, L_RepCeiling in *. cbv zeta in *.
  rewrite (weighs_average weighs) by (rewrite linear_parts_slopes; size). lra.
Qed.
