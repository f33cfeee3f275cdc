(* Theorem 2, by the argument of section 6.3 with Corollary 10 repaired, and an instance. *)
Require Import Spec.theorem_2 Spec.lemma_1 Spec.theorem_2_inclusion Spec.theorem_2_union.
Require Import Proofs.proposition_3 Proofs.lemma_1 Proofs.net_rounding Proofs.theorem_2_inclusion.
Require Import Proofs.claim_7 Proofs.theorem_2_union Proofs.definitions.rep.
Require Import Proofs.library.linear_failure Proofs.library.large_rep.

Lemma general_failure P n eps excess : let L := L_LipschitzConstant P in let c := L_LossBound P in
  P_Setting P -> (0 < n)%Z -> 0 < eps <= L -> 0 < c -> 40 * eps <= excess ->
  1 - L_SuccessRate P n eps excess
  <= L_Probability (L_Weights P) n (L_Exceeds (L_RepOf P) (eps * 2))
     + L_Theorem2UnionBound (L_Dim P) (IZR n) L c eps.
Proof.
  intros L c setting count ? ? ?. pose proof (setting_convex setting) as convex.
  apply (failure_by_divergence convex count _ (L_Truncated P) (L_EmpiricalTruncated P));
    [assumption | apply Rle_refl | assumption | ..].
  - apply Lemma1_Printed; [easy|]. unfold P_Lemma1Premises.
    splits; ((apply Rdiv_lt_0_compat; lra) || apply convex).
  - intros S x y near ? ? ? usual%Rnot_lt_le. destruct (near_erm_parts near) as (sample & _).
    destruct (NetRounding_Printed P S x y eps 5 5); [easy | hnf; splits; (assumption || lra) |].
    apply (Theorem2Inclusion_Printed P S y eps 35 eq_refl).
    apply (Rep_Least P S _ setting sample) in usual.
    unfold P_Theorem2InclusionPremises, P_GeneralPremises, P_NearErm. splits; (assumption || lra).
  - intros. apply (Claim7_Printed P y n 40 eq_refl). hnf. tauto.
Qed.

Lemma theorem_2_in_setting P n eps delta constant net rad noise :
  P_Theorem2Proved constant net rad noise -> P_Theorem2Premises P n eps delta net rad noise ->
  P_Setting P -> eps <= L_LipschitzConstant P -> eps <= L_LossBound P ->
  1 - L_SuccessRate P n eps (constant * eps) <= delta.
Proof.
  intros proved premises setting ? ?. unpack proved. unpack premises.
  assert (dimension : (0 <= L_Dim P)%Z) by apply setting.
  assert (excess : 40 * eps <= constant * eps) by (apply Rmult_le_compat_r; lra).
  eapply Rle_trans; [apply general_failure; (assumption || lra)|].
  set (L := L_LipschitzConstant P) in *. set (c := L_LossBound P) in *.
  assert (0 <= ln (L * 3 / eps)) by (apply ln_ratio_nonnegative; lra).
  rewrite (double_var delta). apply Rplus_le_compat.
  - apply (rep_seldom_large P n eps delta net 3 rad 2 noise 4 noise); fold L c;
      rewrite ?(Rmult_comm L 2); try (assumption || lra).
    unfold Rdiv. rewrite Rinv_r, Rmax_right, sqrt_1; lra.
  - apply (Theorem2Union_Printed _ _ _ _ _ _ 1 eq_refl). hnf. splits; try (assumption || lra).
    eapply Rle_trans; [|eassumption]. apply theorem_2_samples_le; try (assumption || lra).
    rewrite <- (Rmult_1_r 1) at 1. apply Rmult_le_compat; try lra.
    apply rad_inverse_at_least_one; [easy | apply setting | apply Rdiv_lt_0_compat; lra].
Qed.

(* The excess risk is at most 2 min(L, c), so for a small L or c no sample fails. *)
Theorem Theorem2_Best : Goal_Theorem2_Best.
Proof.
  intros P n eps delta constant net rad noise proved premises.
  pose proof proved as large. pose proof premises as parts. unpack large. unpack parts.
  assert (convex : P_ConvexProblem P) by assumption. assert (best : P_Minimizes P) by assumption.
  assert (40 * eps <= constant * eps) by (apply Rmult_le_compat_r; lra). unfold P_Theorem2.
  enough (1 - L_SuccessRate P n eps (constant * eps) <= delta) by lra.
  apply (failure_unless_certain convex); [assumption | apply best | lra | lra | intros].
  destruct (with_subgradients P convex best ltac:(lra)) as (g & setting).
  apply (fun premises => theorem_2_in_setting _ n eps delta _ _ _ _ proved premises setting);
    [exact premises | cbn; lra ..].
Qed.

Theorem Theorem2_Printed : Goal_Theorem2_Printed.
Proof.
  intros P n eps delta constant net rad noise printed. apply Theorem2_Best.
  unpack printed. hnf. lra.
Qed.

Theorem Theorem2_Instance : Goal_Theorem2_Instance.
Proof.
  destruct (count_above (L_Theorem2Samples 1 1 1 (1 / 100) (1 / 4) 12 3
    (1 * L_RadInverse L_L2 1 (1 / 100 / (2 * 1))) 8 4)) as (n & ? & ?).
  exists (linear_example (1 / 4)), n, (1 / 100), (1 / 4).
  pose proof (linear_setting (1 / 4) ltac:(lra)) as setting. unpack setting.
  unfold P_Theorem2Premises. cbv zeta. change (L_LipschitzConstant _) with 1.
  splits; try apply linear_may_fail; (assumption || lra).
Qed.
