(* Theorem 2, by the argument of section 6.3 with Corollary 10 repaired, and an instance. *)
Require Import Spec.theorem_2 Spec.lemma_1 Spec.theorem_2_inclusion.
Require Import Spec.corollary_10_repaired Spec.theorem_2_union.
Require Import Proofs.proposition_3 Proofs.lemma_1 Proofs.net_rounding Proofs.theorem_2_inclusion.
Require Import Proofs.claim_7 Proofs.corollary_10_repaired Proofs.rad_monotone.
Require Import Proofs.theorem_2_union Proofs.definitions.rademacher Proofs.definitions.rep.
Require Import Proofs.library.linear_failure Proofs.library.sample_sizes.

Lemma rep_seldom_large P n eps delta : let L := L_LipschitzConstant P in let c := L_LossBound P in
  P_Setting P -> (0 < n)%Z -> 0 < eps -> 0 < delta < 1 -> 0 < L -> 0 < c ->
  L_RadInverse (L_Norm P) (L_Dim P) (eps / (2 * L)) <= IZR n ->
  ln (4 / delta) * (c * c * 8 / (eps * eps)) <= IZR n ->
  L_Probability (L_Weights P) n (L_Exceeds (L_RepOf P) (eps * 2)) <= delta / 2.
Proof.
  intros L c setting count ? ? ? ? linear noise.
  eapply Rle_trans; [|apply (Corollary10Repaired_Printed P n _ 8 eq_refl)];
    [|hnf; fold L; splits; (assumption || lra)].
  apply probability_le; [now apply setting_distribution | lia |]. intros S _ _. apply Rle_lt_trans.
  assert (rad : 2 * L * L_Rad (L_Norm P) (L_Dim P) n < eps).
  { replace eps with (2 * L * (eps / (2 * L))) by (field; lra). apply Rmult_lt_compat_l; [lra|].
    apply RadMonotone_Inverse; [apply Rdiv_lt_0_compat; lra | (assumption || apply setting) ..]. }
  apply (margin_small (Rmin L c)) in noise; [|cases; (lra || now apply IZR_lt) ..].
  unfold L_RepLevel, L_Margin. fold L c. lra.
Qed.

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

Lemma rad_inverse_at_least_one N d t :
  (0 <= d)%Z -> P_IsNorm N d -> 0 < t -> 1 <= L_RadInverse N d t.
Proof.
  intros dimension norm positive.
  destruct (proj2 (RadInverse_Least N d t _ positive dimension norm) (Rle_refl _)) as (k & ?).
  apply Rle_trans with (IZR k); [apply IZR_le; lia | tauto].
Qed.

Lemma theorem_2_in_setting P n eps delta constant net rad noise :
  P_Theorem2Proved constant net rad noise -> P_Theorem2Premises P n eps delta net rad noise ->
  P_Setting P -> eps <= L_LipschitzConstant P -> eps <= L_LossBound P ->
  P_Theorem2 P n eps delta constant.
Proof.
  intros proved premises setting ? ?. unpack proved. unpack premises. unfold P_Theorem2.
  assert (dimension : (0 <= L_Dim P)%Z) by apply setting.
  set (L := L_LipschitzConstant P) in *. set (c := L_LossBound P) in *.
  assert (inverse : 1 <= L_RadInverse (L_Norm P) (L_Dim P) (eps / (2 * L))).
  { apply rad_inverse_at_least_one; [easy | apply setting | apply Rdiv_lt_0_compat; lra]. }
  edestruct (theorem_2_samples_parts (L_Dim P) (IZR n) L c eps delta net rad noise)
    as (? & ? & ?); [exact inverse | easy .. |].
  assert (union : P_Theorem2Union (L_Dim P) (IZR n) L c eps delta).
  { apply (Theorem2Union_Printed _ _ _ _ _ _ 1 eq_refl). hnf. splits; (assumption || lra). }
  assert (excess : 40 * eps <= constant * eps) by (apply Rmult_le_compat_r; lra).
  apply (general_failure P n) in excess; fold L c; [|(assumption || lra) ..].
  enough (L_Probability (L_Weights P) n (L_Exceeds (L_RepOf P) (eps * 2)) <= delta / 2)
    by (unfold P_Theorem2Union, L, c in union; lra).
  apply rep_seldom_large; fold L c; (assumption || lra).
Qed.

(* The excess risk is at most 2 min(L, c), so for a small L or c no sample fails. *)
Theorem Theorem2_Best : Goal_Theorem2_Best.
Proof.
  intros P n eps delta constant net rad noise proved premises.
  pose proof proved as large. pose proof premises as parts. unpack large. unpack parts.
  assert (convex : P_ConvexProblem P) by assumption. assert (best : P_Minimizes P) by assumption.
  destruct (Rle_or_lt eps (Rmin (L_LipschitzConstant P) (L_LossBound P))) as [small | ?].
  - destruct (with_subgradients P convex best ltac:(lra)) as (g & setting).
    apply (fun premises => theorem_2_in_setting _ n eps delta _ _ _ _ proved premises setting);
      [exact premises | apply (Rle_trans _ _ _ small), Rmin_l
      | apply (Rle_trans _ _ _ small), Rmin_r].
  - assert (40 * eps <= constant * eps) by (apply Rmult_le_compat_r; lra). unfold P_Theorem2.
    rewrite (success_certain convex); [lra | assumption | apply best | lra ..].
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
