(* The p-norms: the inequalities of Hoelder, Minkowski and Cauchy-Schwarz. *)
Require Export Proofs.library.norms Proofs.library.powers.
Require Import FunctionalExtensionality.

Definition power_sum p n (f : Z -> R) : R := sum n (fun i => L_Power (Rabs (f i)) p).
Definition pnorm p n (f : Z -> R) : R := L_Power (power_sum p n f) (1 / p).

Lemma lp_pnorm p x : L_LpAt p x = pnorm p (len x) (L_Coord x).
Proof.
  unfold L_LpAt, pnorm, power_sum. f_equal. generalize (len x) as n. intro.
  by_recursion n L_PowersUpto_def.
Qed.

Lemma power_sum_nonnegative p n f : 0 <= power_sum p n f.
Proof. apply sum_nonnegative. intros. apply power_nonnegative. Qed.

Lemma pnorm_nonnegative p n f : 0 <= pnorm p n f.
Proof. apply power_nonnegative. Qed.

Local Hint Resolve power_sum_nonnegative pnorm_nonnegative power_nonnegative Rabs_pos : core.

Section Exponent.
  Context (p : R) (positive : 0 < p) (n : Z).

  Lemma pnorm_power f : L_Power (pnorm p n f) p = power_sum p n f.
  Proof. apply power_inverse; [auto | field; lra]. Qed.

  Lemma pnorm_le f g :
    (forall i, (0 <= i < n)%Z -> Rabs (f i) <= Rabs (g i)) -> pnorm p n f <= pnorm p n g.
  Proof.
    intro. apply power_le; [apply div_nonnegative; lra | split; auto].
    apply sum_le. intros. apply power_le; [lra | auto].
  Qed.

  Lemma pnorm_multiple a f g :
    (forall i, (0 <= i < n)%Z -> g i = a * f i) -> pnorm p n g = Rabs a * pnorm p n f.
  Proof.
    intro value. unfold pnorm.
    replace (power_sum p n g) with (L_Power (Rabs a) p * power_sum p n f).
    - rewrite power_mult, power_inverse; auto. field. lra.
    - unfold power_sum. termwise i. now rewrite value, Rabs_mult, power_mult.
  Qed.

  Lemma term_le_pnorm f i : (0 <= i < n)%Z -> Rabs (f i) <= pnorm p n f.
  Proof.
    intro. rewrite <- (power_inverse (Rabs (f i)) p (1 / p)) by (auto; field; lra).
    apply power_le; [apply div_nonnegative; lra | split; auto].
    apply (term_le_sum n (fun i => L_Power (Rabs (f i)) p)); auto.
  Qed.

  Lemma power_sum_normalized f :
    0 < pnorm p n f -> power_sum p n (fun i => / pnorm p n f * f i) = 1.
  Proof.
    intro. rewrite <- pnorm_power, (pnorm_multiple (/ pnorm p n f) f) by easy.
    rewrite Rabs_pos_eq, Rinv_l by (lra || now apply Rlt_le, Rinv_0_lt_compat).
    rewrite power_exp, ln_1, Rmult_0_r by lra. apply exp_0.
  Qed.
End Exponent.

Lemma hoelder_inequality p q n f g :
  conjugates p q -> sum n (fun i => Rabs (f i) * Rabs (g i)) <= pnorm p n f * pnorm q n g.
Proof.
  intro conjugate. pose proof conjugate as (p_positive & q_positive & ?).
  pose proof (pnorm_nonnegative p n f). pose proof (pnorm_nonnegative q n g).
  pose proof (power_sum_normalized p p_positive n f) as unit_f.
  pose proof (power_sum_normalized q q_positive n g) as unit_g.
  set (a := pnorm p n f) in *. set (b := pnorm q n g) in *.
  assert (a * b = 0 \/ 0 < a /\ 0 < b) as [? | []] by nra.
  { rewrite sum_zero; [lra|]. intros i ?.
    apply Rle_antisym; [|now apply Rmult_le_pos]. replace 0 with (a * b).
    apply Rmult_le_compat; auto; now apply term_le_pnorm. }
  apply Rle_trans with (a * b * (1 / p * power_sum p n (fun i => / a * f i)
                                 + 1 / q * power_sum q n (fun i => / b * g i))).
  - unfold power_sum. termwise i.
    replace (Rabs (f i) * Rabs (g i)) with (a * b * (Rabs (/ a * f i) * Rabs (/ b * g i))).
    + apply Rmult_le_compat_l; [now apply Rmult_le_pos | now apply young_inequality].
    + rewrite !Rabs_mult, !Rabs_inv, (Rabs_pos_eq a), (Rabs_pos_eq b) by easy. field. lra.
  - rewrite unit_f, unit_g, !Rmult_1_r by easy. replace (1 / p + 1 / q) with 1. lra.
Qed.

Lemma minkowski_inequality p q n f g h : conjugates p q ->
  (forall i, (0 <= i < n)%Z -> h i = f i + g i) -> pnorm p n h <= pnorm p n f + pnorm p n g.
Proof.
  intros conjugate value. pose proof conjugate as (? & ? & total).
  assert (exponents : (p - 1) * q = p).
  { replace p with (p * q * (1 / p + 1 / q) - q) at 2 by (field; lra). rewrite total. ring. }
  set (slope i := L_Power (Rabs (h i)) (p - 1)).
  assert (slope_sum : power_sum q n slope = power_sum p n h).
  { apply sum_ext. intros. unfold slope. now rewrite Rabs_pos_eq, power_power, exponents. }
  assert (split_sum : power_sum p n h <= (pnorm p n f + pnorm p n g) * pnorm q n slope).
  { rewrite Rmult_plus_distr_r.
    eapply Rle_trans; [|apply Rplus_le_compat; apply hoelder_inequality, conjugate].
    unfold power_sum. termwise i. replace p with (1 + (p - 1)) at 1 by ring.
    rewrite power_plus, power_one, (Rabs_pos_eq (slope i)) by (unfold slope; auto).
    rewrite <- (Rmult_plus_distr_r (Rabs (f i))).
    apply Rmult_le_compat_r; [apply power_nonnegative|]. rewrite value by easy. apply Rabs_triang. }
  unfold pnorm at 3 in split_sum. rewrite slope_sum in split_sum.
  destruct (power_sum_nonnegative p n h) as [? | zero].
  - apply Rmult_le_reg_r with (L_Power (power_sum p n h) (1 / q)); [now apply power_positive|].
    unfold pnorm at 1. now rewrite <- power_plus, total, power_one.
  - unfold pnorm at 1. rewrite <- zero, power_zero. now apply Rplus_le_le_0_compat.
Qed.

Lemma lp_standard p q d : conjugates p q -> P_Standard (L_Lp p) (L_Lp q) d.
Proof.
  intro conjugate. pose proof conjugate as (? & ? & ?).
  apply standard_intro; unfold L_At, L_Lp; intros *; rewrite !lp_pnorm; autorewrite with size.
  - now apply term_le_pnorm.
  - apply pnorm_multiple; [easy | apply coord_scaled].
  - intros ->. apply (minkowski_inequality p q); [easy | apply coord_plus].
  - intros ->. now apply pnorm_le.
  - auto.
  - intros ->. eapply Rle_trans; [|apply hoelder_inequality; repeat split; lra].
    rewrite dot_sum. termwise i. rewrite <- Rabs_mult. apply Rle_abs.
Qed.

Lemma l2_is_lp : L_L2 = L_Lp 2.
Proof.
  extensionality x. unfold L_L2, L_Lp, L_L2At. rewrite lp_pnorm. unfold pnorm.
  rewrite power_half, dot_sum by auto. f_equal. apply sum_ext. intros.
  rewrite power_two by auto. cases; ring.
Qed.

Lemma l2_standard d : P_Standard L_L2 L_L2 d.
Proof. rewrite l2_is_lp. apply lp_standard. repeat split; lra. Qed.

Lemma l2_is_norm d : P_IsNorm L_L2 d.
Proof. exact (dual_is_norm (standard_dual (l2_standard d))). Qed.

Lemma l2_nonnegative x : 0 <= L_L2At x.
Proof. exact (norm_nonnegative (l2_is_norm _) x eq_refl). Qed.

Lemma l2_square u : L_L2At u * L_L2At u = L_Dot u u.
Proof. apply sqrt_sqrt. rewrite dot_sum. apply sum_nonnegative. intros. apply Rle_0_sqr. Qed.

Lemma cauchy_schwarz u v : len u = len v -> Rabs (L_Dot u v) <= L_L2At u * L_L2At v.
Proof. intro. now apply (dual_bound_abs (standard_dual (l2_standard (len v)))). Qed.
