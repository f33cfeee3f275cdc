(* Proposition 3, with the best and the printed constant, and an instance. *)
Require Import Spec.proposition_3 Spec.first_order_optimality.
Require Import Proofs.first_order_optimality Proofs.subgradient_sum.
Require Import Proofs.library.risk Proofs.library.steepness Proofs.library.linear_example.

Theorem Proposition3_DualNorm : Goal_Proposition3_DualNorm.
Proof. intros f N d L x g ? ? ? norm ? below. now apply (subgradient_short norm below). Qed.

Lemma risk_minimized P : P_LipschitzProblem P -> P_Minimizes P ->
  P_FirstOrderOptimalityPremises (L_RiskOf P) (P_InK P) (L_Dim P) (L_Minimizer P).
Proof.
  intros problem (? & ?)%minimizes_iff. unfold P_FirstOrderOptimalityPremises.
  setoid_rewrite contains_iff. splits; auto using risk_convex_lipschitz.
  apply convex_set_iff, ball_convex, problem_norm, problem.
Qed.

Theorem Proposition3_Best : Goal_Proposition3_Best.
Proof.
  intros P constant premises proved. unpack premises. red in proved.
  assert (problem : P_LipschitzProblem P) by assumption.
  assert (minimizes : P_Minimizes P) by assumption.
  assert (size_x : len (L_Minimizer P) = L_Dim P) by apply minimizes.
  destruct (FirstOrderOptimality_Printed _ _ _ _ (risk_minimized P problem minimizes))
    as (G & (? & ?) & normal).
  destruct (SubgradientSum_Mean P (L_Minimizer P) G) as (g & <- & each); try easy.
  exists g. cbv zeta. splits; try assumption.
  - intros z ? ?. apply Rle_trans with (L_LipschitzConstant P); [|nra].
    apply (Proposition3_DualNorm (get (L_Losses P) z) _ _ _ (L_Minimizer P));
      auto using problem_norm, loss_lipschitz; now apply each.
  - intros. now apply normal, contains_iff.
Qed.

Theorem Proposition3_Printed : Goal_Proposition3_Printed.
Proof. intros P constant ? ->. apply Proposition3_Best; [easy | apply Rle_refl]. Qed.

(* How the theorems pass from their own hypotheses to the setting of section 6. *)
Lemma with_subgradients P : P_ConvexProblem P -> P_Minimizes P -> 0 <= L_LipschitzConstant P ->
  exists g, P_Setting (L_MakeProblem (L_Dim P) (L_Norm P) (L_Weights P) (L_Losses P)
    (L_LipschitzConstant P) (L_LossBound P) (L_Minimizer P) g).
Proof.
  intros. destruct (Proposition3_Printed P 1) as (g & conclusion); [|easy|].
  { unfold P_Proposition3Premises. auto using convex_problem_lipschitz. }
  exists g. unfold P_Setting. splits; try assumption.
  unfold P_FirstOrder. cbv zeta. splits; apply conclusion.
Qed.

Lemma fall_limited P constant z x :
  P_Setting P -> P_Proposition3 P constant -> (0 <= z < L_Outcomes P)%Z -> len x = L_Dim P ->
  - (L_Rises P x).[z]
  <= constant * L_LipschitzConstant P * L_At (L_Norm P) (L_Minus x (L_Minimizer P)).
Proof.
  intros setting (g & conclusion) ? ?. rewrite coord_rises, Ropp_minus_distr by easy.
  apply (subgradient_long (setting_norm setting) (g := get g z));
    first [assumption | now apply conclusion | apply (setting_minimizer setting)].
Qed.

Theorem Proposition3_Instance : Goal_Proposition3_Instance.
Proof.
  pose proof (linear_setting (1 / 4) ltac:(lra)) as setting. exists (linear_example (1 / 4)). split.
  - pose proof (setting_lipschitz setting). unpack setting.
    unfold P_Proposition3Premises. splits; (assumption || cbn; lra).
  - intro holds. generalize (fall_limited _ _ 1 [1] setting holds ltac:(cbn; lia) eq_refl).
    rewrite linear_rises. cbn -[L_Minus]. rewrite line_minus, line_norm. cases; lra.
Qed.
