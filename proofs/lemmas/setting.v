(* The finite checks that prove, or refute, the standing assumptions. *)
Require Import Spec.lemmas.setting Proofs.library.problem.

Theorem Setting_Certified : Goal_Setting_Certified.
Proof.
  intros P M certified. unpack certified.
  assert (dual : P_DualPair (L_Norm P) M (L_Dim P)) by assumption.
  assert (fits : P_LossesFit P (L_Outcomes P)) by assumption.
  pose proof (@ball_len (L_Norm P) (L_Dim P) (L_Minimizer P) ltac:(assumption)).
  apply setting_intro; try assumption.
  - exact (dual_is_norm dual).
  - intros z (low & high). specialize (fits z low high). unpack fits. now split.
  - intros x inside. pose proof (ball_len inside). rewrite dot_minus by size.
    pose proof (dual_bound_ball dual (L_Gradient P) x ltac:(size) inside). lra.
Qed.

Theorem Setting_Refuted : Goal_Setting_Refuted.
Proof.
  intros P z x ? ? inside fails setting. assert (range : (0 <= z < L_Outcomes P)%Z) by easy.
  pose proof (setting_admissible setting z range) as admissible.
  pose proof (proj2 (abs_le_iff _ _) (admissible_bounded x admissible inside)).
  pose proof (admissible_lipschitz _ _ admissible
    (ball_len inside) (ball_len (setting_minimizer setting))).
  pose proof (setting_subgradient setting z range x (ball_len inside)).
  unfold P_LossFails in fails. cbv zeta in fails.
  rewrite coord_rises, coord_losses in fails by easy. lra.
Qed.
