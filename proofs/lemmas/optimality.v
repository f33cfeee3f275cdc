(* The statements of the appendix, on a problem whose subgradients are given. *)
Require Import Spec.lemmas.optimality Proofs.library.risk Proofs.library.dual_norm.
Require Import Proofs.first_order_optimality Proofs.subgradient_sum Proofs.proposition_3.

Theorem Ball_Value : Goal_Ball_Value.
Proof. intros N d x. apply contains_iff. Qed.

Theorem Risk_Stationary : Goal_Risk_Stationary.
Proof.
  intros P setting.
  enough (P_RiskMinimized P) by (split; [|apply FirstOrderOptimality_Printed]; easy).
  apply (risk_minimized P (setting_lipschitz setting)). now unpack setting.
Qed.

Theorem Risk_Minimized : Goal_Risk_Minimized.
Proof.
  intros P minimized. apply minimizes_iff.
  split; [apply Ball_Value, minimized | intros; now apply minimized, Ball_Value].
Qed.

Lemma sum_touched P g : P_RestIsNormal P g -> P_SumTouched P g.
Proof.
  intro normal. unpack normal. assert (setting : P_Setting P) by assumption.
  pose proof (setting_norm setting) as norm. pose proof (setting_minimizer setting) as inside.
  pose proof (outcomes_positive (setting_lipschitz setting)).
  assert (first : (0 <= 0 < L_Outcomes P)%Z) by lia.
  assert (last : (0 <= -1 + L_Outcomes P < L_Outcomes P)%Z) by lia.
  unfold P_SumTouched, P_SubgradientSumPremises. cbv zeta. splits.
  - easy.
  - now apply Ball_Value.
  - apply convex_set_iff, (ball_convex norm).
  - apply convex_on_iff. intros x y t ?%ball_len ?%ball_len.
    now apply (weighted_loss_convex (setting_lipschitz setting) _ last).
  - exact (admissible_convex_lipschitz norm (setting_admissible setting _ first)).
  - intros y in_y%Ball_Value. pose proof (ball_len in_y) as size_y. apply ball_len in inside.
    pose proof (setting_subgradient setting _ first y size_y).
    pose proof (setting_subgradient setting _ last y size_y).
    pose proof (shaped_row _ _ _ _ (setting_shaped setting) first).
    pose proof (shaped_row _ _ _ _ (setting_shaped setting) last).
    set (rest := L_Minus (L_Minus g _) _) in *.
    assert (size_rest : len rest = L_Dim P) by (unfold rest; size).
    pose proof (dot_le_dual_norm norm rest y size_rest in_y).
    assert (outward : L_Dot rest (L_Minus y (L_Minimizer P)) <= 0)
      by (rewrite dot_minus by lia; lra).
    unfold rest in outward. rewrite !dot_minus_l in outward by size.
    unfold L_SumOf, L_SumOfAt, L_FirstLoss, L_LastLoss, L_At in *. lra.
Qed.

Theorem Sum_Split : Goal_Sum_Split.
Proof.
  intros P g touched%sum_touched. split; [easy|]. unpack touched. now apply SubgradientSum_Printed.
Qed.

Theorem Sum_Undercut : Goal_Sum_Undercut.
Proof.
  intros P g x undercuts (_ & below). specialize (below x). rewrite contains_iff in below.
  unfold P_SumUndercuts in undercuts. cbv zeta in undercuts.
  rewrite !coord_rises in undercuts by lia. specialize (below ltac:(apply undercuts)).
  unfold L_SumOf, L_SumOfAt, L_FirstLoss, L_LastLoss, L_At in *. lra.
Qed.
