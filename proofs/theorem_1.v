(* Theorem 1, by the argument of section 5.1, and an instance. *)
Require Import Spec.theorem_1 Spec.lemma_1 Spec.theorem_1_inclusion.
Require Import Spec.equation_2 Spec.theorem_1_union.
Require Import Proofs.proposition_3 Proofs.lemma_1 Proofs.net_rounding Proofs.theorem_1_inclusion.
Require Import Proofs.claim_6 Proofs.equation_2 Proofs.theorem_1_union.
Require Import Proofs.library.linear_failure.

Lemma euclidean_failure P n eps excess :
  P_Setting P -> P_Euclidean P -> (0 < n)%Z -> 0 < eps < 1 -> 40 * eps <= excess ->
  1 - L_SuccessRate P n eps excess <= L_Theorem1UnionBound (L_Dim P) (IZR n) eps.
Proof.
  intros setting euclidean count ? ?. pose proof (setting_convex setting) as convex.
  eapply Rle_trans; [apply (failure_by_divergence convex count
    (L_Exceeds (L_GradientError P) (eps * eps)) (L_Bregman P) (L_EmpiricalBregman P) 1 1)|];
    [lra | apply euclidean | lra | ..].
  - apply Lemma1_Printed; [easy|]. unfold P_Lemma1Premises. splits; (lra || apply convex).
  - intros S x y near ? ? ? usual%Rnot_lt_le. destruct (near_erm_parts near) as (? & _).
    destruct (NetRounding_Printed P S x y eps 5 5); [easy | hnf; splits; (assumption || lra) |].
    apply (Theorem1Inclusion_Printed P S y eps 35 eq_refl).
    apply sqrt_le_1_alt in usual. rewrite sqrt_square in usual by lra.
    unfold P_Theorem1InclusionPremises, P_EuclideanPremises, P_NearErm. splits; (assumption || lra).
  - intros. rewrite Rmult_1_l. apply (Claim6_Printed P y n 40 eq_refl). hnf. tauto.
  - unfold L_Theorem1UnionBound. rewrite !Rmult_1_r, Rplus_comm. apply Rplus_le_compat_l.
    apply (Equation2_Printed P n eps 4 eq_refl). hnf. tauto.
Qed.

Theorem Theorem1_Best : Goal_Theorem1_Best.
Proof.
  intros P n eps constant net noise proved premises. unpack proved. unpack premises.
  assert (excess : 40 * eps <= constant * eps) by (apply Rmult_le_compat_r; lra). unfold P_Theorem1.
  assert (convex : P_ConvexProblem P) by assumption. assert (best : P_Minimizes P) by assumption.
  enough (1 - L_SuccessRate P n eps (constant * eps) <= 1 / 4) by lra.
  apply (failure_unless_certain convex); [assumption | apply best | lra | lra | intros].
  destruct (with_subgradients P convex best ltac:(lra)) as (g & setting).
  eapply Rle_trans; [now apply (euclidean_failure _ n eps (constant * eps) setting)|].
  apply (Theorem1Union_Best _ _ _ net noise); hnf; [lra|].
  splits; (assumption || apply convex || (apply IZR_le; lia)).
Qed.

Theorem Theorem1_Printed : Goal_Theorem1_Printed.
Proof.
  intros P n eps constant net noise printed. apply Theorem1_Best. unpack printed. hnf. lra.
Qed.

Theorem Theorem1_Instance : Goal_Theorem1_Instance.
Proof.
  destruct (count_above (L_Theorem1Samples 1 (1 / 100) 3 40 40)) as (n & ? & ?).
  exists (linear_example (1 / 4)), n, (1 / 100).
  pose proof (linear_setting (1 / 4) ltac:(lra)) as setting. unpack setting.
  pose proof (linear_euclidean (1 / 4)). unfold P_Theorem1Premises.
  splits; try apply linear_may_fail; (assumption || lra).
Qed.
