(* Feldman's construction on greedy codes, and the norms whose balls hold their corners. *)
Require Import Spec.lower_bound_feldman Proofs.library.feldman Proofs.library.binary_codes.
Require Import Proofs.library.heads_bounds Proofs.library.logarithms Proofs.library.spherical_codes.
Require Import Spec.lemmas.duals Proofs.lemmas.duals Proofs.library.l1_linf Proofs.library.lp_norms.

Lemma code_size_range ball : 0 < ball -> exists M,
  L_CodeSize ball = IZR M /\ (0 <= M)%Z /\ (IZR M - 1) * ball < 1 <= IZR M * ball.
Proof.
  intro. eexists. split; [reflexivity|]. pose proof (floor_range (-1 * (1 / ball))).
  assert (1 / ball * ball = 1) by (field; lra). split; [apply le_IZR|]; rewrite mult_IZR; nra.
Qed.

Lemma hazard_between b : b < 1 -> L_HazardAtLeast b <= - ln (1 - b) <= L_HazardAtMost b.
Proof.
  intro. unfold L_HazardAtLeast, L_HazardAtMost. replace (1 + -1 * b) with (1 - b) by ring.
  generalize (exp_ineq1_le (ln (1 - b))), (exp_ineq1_le (- ln (1 - b))).
  rewrite exp_Ropp, exp_ln by lra. replace (b / (1 - b)) with (/ (1 - b) - 1) by (field; lra).
  cbv zeta. cases; lra.
Qed.

Lemma code_fools N d L c n slack excess delta k p count ball unseen : P_IsNorm N d -> 0 < ball ->
  P_CodeFools (IZR d) (Rmin c L) n slack excess delta k p count ball unseen ->
  (forall M, (0 <= M)%Z -> (IZR M - 1) * ball < 1 -> has_code N d M (1 - 2 * k / IZR d)) ->
  ~ P_Suffices N d L c (L_Floor n) slack excess delta.
Proof.
  intros norm nonempty fools codes. unpack fools. whole n. rewrite floor_whole. intro suffices.
  assert (0 < n)%Z by (apply lt_IZR; lra).
  destruct (code_size_range ball nonempty) as (M & code_size & natural & room & _).
  set (tau := 1 - 2 * k / IZR d) in *.
  assert (IZR d * tau = IZR d - 2 * k) by (unfold tau; field; lra).
  assert (height : Rmin c L * (1 - tau) = 2 * k * Rmin c L / IZR d) by (unfold tau; lra).
  assert (likely : 1 - delta <= L_NaturalPower (1 - unseen) M).
  { eapply Rle_trans.
    - apply (cut_off_points suffices norm) with (M := M) (tau := tau) (p := p) (count := count);
        rewrite ?height; auto. nra.
    - apply natural_power_le. pose proof (heads_range n count p ltac:(lia)). lra. }
  rewrite <- (exp_ln (1 - unseen)), natural_power_exp in likely by (easy || lra).
  assert (ln (1 - delta) <= IZR M * ln (1 - unseen)) by (rewrite <- ln_exp; apply ln_le; lra).
  pose proof (hazard_between delta ltac:(lra)). pose proof (hazard_between unseen ltac:(lra)).
  apply IZR_le in natural. rewrite code_size in *. nra.
Qed.

Theorem LowerBoundFeldman_General : Goal_LowerBoundFeldman_General.
Proof.
  intros N d L c n slack excess delta k p count ball unseen. cbv zeta.
  intros small (norm & a & positive & corners) fools. generalize fools. unpack fools. whole k.
  assert (0 < d)%Z by (apply lt_IZR; lra). replace (-1 + IZR k) with (IZR k - 1) in small by ring.
  assert (0 < ball).
  { generalize (no_heads_le d (IZR k - 1) (1 / 2) ltac:(lia) ltac:(lra) ltac:(lra)).
    rewrite natural_power_pow. pose proof (pow_lt (1 - 1 / 2) (Z.to_nat d)). lra. }
  intro fools. eapply code_fools; [eassumption .. |]. intros M ? ?.
  destruct (binary_code d k ball M) as (W & unit & apart); try (easy || lia || lra).
  apply (corner_code N d M _ a W); try assumption.
  - intro. apply corners; [size|]. intros. now coords.
  - now replace (IZR d * _) with (IZR d - 2 * IZR k) by (field; lra).
Qed.

Theorem LowerBoundFeldman_Sphere : Goal_LowerBoundFeldman_Sphere.
Proof.
  intros d L c n slack excess delta k p count ball unseen. unfold L_SphereBall. cbv zeta.
  set (tau := 1 - 2 * k / IZR d). replace (1 + -1 * (2 * k / IZR d)) with tau by (unfold tau; ring).
  replace (1 + -1 * (tau * tau)) with (1 - tau * tau) by ring. intros small fools.
  eapply code_fools; [apply l2_is_norm | | exact fools |].
  - eapply Rlt_le_trans; [apply power_positive | exact small]. cases; lra.
  - unpack fools. assert (IZR d * tau = IZR d - 2 * k) by (unfold tau; field; lra).
    intro M. fold tau. apply spherical_code; [apply lt_IZR; lra | nra | exact small].
Qed.

Definition corner (d : Z) (s : list R) : Prop :=
  len s = d /\ forall i, (0 <= i < d)%Z -> Rabs s.[i] = 1.

Lemma holds_corners N M d a b : P_ExactDual N M d -> 0 < a -> a * b = IZR d ->
  (forall s, corner d s -> N s <= a /\ M s <= b) -> P_HoldsCorners N d.
Proof.
  intros (norm & dual) ? ? short.
  split; [easy|]. exists a. split; [easy|]. intros s ? ?. rewrite dual by easy. unfold L_At.
  destruct (short s); [split; intuition auto | nra].
Qed.

Lemma corner_l1_linf d s : corner d s -> L_L1 s <= IZR d /\ L_Linf s <= 1.
Proof.
  intros (<- & unit). split.
  - unfold L_L1. rewrite l1_sum, (sum_ext _ _ _ unit), sum_constant by arithmetic. lra.
  - apply linf_le_iff. split; [lra|]. intros. now rewrite unit; [right|].
Qed.

Lemma corner_lp p d s : corner d s -> L_Lp p s = L_Power (IZR d) (1 / p).
Proof.
  intros (<- & unit). unfold L_Lp. rewrite lp_pnorm. unfold pnorm, power_sum. f_equal.
  rewrite <- (Rmult_1_r (IZR _)), <- sum_constant by arithmetic. termwise i.
  now rewrite unit, power_exp, ln_1, Rmult_0_r, exp_0 by (easy || lra).
Qed.

Theorem L1_Corners : Goal_L1_Corners.
Proof.
  intros d ?. apply (holds_corners _ L_Linf d (IZR d) 1);
    [apply L1_Dual; lia | now apply IZR_lt | ring | apply corner_l1_linf].
Qed.

Theorem Linf_Corners : Goal_Linf_Corners.
Proof.
  intros d ?. apply (holds_corners _ L_L1 d 1 (IZR d)); [apply Linf_Dual; lia | lra | ring |].
  now intros s ?%corner_l1_linf.
Qed.

Theorem Lp_Corners : Goal_Lp_Corners.
Proof.
  intros d p dimension ?. pose proof (IZR_lt _ _ dimension). set (q := L_Conjugate p).
  apply (holds_corners _ (L_Lp q) d (L_Power (IZR d) (1 / p)) (L_Power (IZR d) (1 / q))).
  - apply Lp_Dual; [easy | lia].
  - now apply power_positive.
  - rewrite <- power_plus. replace (_ + _) with 1 by (unfold q, L_Conjugate; field; lra).
    apply power_one. lra.
  - intros. rewrite !(corner_lp _ d) by easy. lra.
Qed.

Theorem L2_Corners : Goal_L2_Corners.
Proof. intros d ?. rewrite l2_is_lp. apply Lp_Corners; [easy | lra]. Qed.

(* The exponential lies below its chord, and exp (-7/4) <= 0.19. *)
Lemma unseen_once eps : 0 <= eps <= 1 / 100 -> exp (-175 * eps) <= 1 - 81 * eps.
Proof.
  intro. assert (exp (-7 / 4) <= 19 / 100).
  { apply exp_le_of_ln; [lra|]. replace (19 / 100) with (/ (100 / 19)) by field.
    rewrite ln_Rinv by lra. enough (ln (100 / 19) <= INR 20 * (7 / 80)) by (cbn [INR] in *; lra).
    apply ln_le_of_power; lra. }
  replace (-175 * eps) with (100 * eps * (-7 / 4) + (1 - 100 * eps) * 0) by field.
  eapply Rle_trans; [apply exp_convex; lra|]. rewrite exp_0. nra.
Qed.

Theorem LowerBoundFeldman_Best : Goal_LowerBoundFeldman_Best.
Proof.
  intros d n eps constant proved premises. unfold P_LowerBoundFeldmanProved in proved.
  unpack premises. pose proof (IZR_le 1 n ltac:(lia)). assert (0 < eps * IZR n) by nra.
  assert (exists k, 1 <= k /\ 2 * k <= d /\ d <= 4 * k /\ 4 * k <= d + 4)%Z
    as (k & least%IZR_le & half%IZR_le & above%IZR_le & below%IZR_le)
    by (exists ((d + 3) / 4)%Z; Z.div_mod_to_equations; lia).
  rewrite ?mult_IZR, ?plus_IZR in *.
  set (ball := exp (- (IZR d / 8))). set (unseen := exp (IZR n * (-175 * eps))).
  assert (0 < ball <= unseen) by (split; [apply exp_pos | apply exp_le; nra]).
  assert (unseen < 1) by (rewrite <- exp_0; apply exp_increasing; lra).
  unfold P_LowerBoundFeldman. rewrite <- (floor_whole n).
  apply LowerBoundFeldman_General with (IZR k) (81 * eps) 0 ball unseen;
    [apply fair_heads_quarter; [lia | lra] | apply L2_Corners; lia |].
  unfold P_CodeFools. rewrite Rmin_left by lra. cbv zeta.
  splits; try apply whole_integral; try lra.
  - eapply Rle_trans; [|apply no_heads_le; (lia || lra)].
    unfold unseen. rewrite <- natural_power_exp by lia. apply natural_power_le.
    split; [apply Rlt_le, exp_pos | apply unseen_once; lra].
  - destruct (code_size_range ball) as (M & -> & ?%IZR_le & _ & ?); [lra|].
    assert (unseen <= L_HazardAtLeast unseen) by apply Rmax_l.
    eapply Rle_lt_trans; [apply Rmin_r|]. apply Rlt_le_trans with 1; [lra | nra].
  - set (height := 2 * IZR k * 1 / IZR d).
    assert (height * IZR d = 2 * IZR k) by (unfold height; field; lra).
    assert (1 / 2 <= height) by nra. nra.
Qed.

Theorem LowerBoundFeldman_Printed : Goal_LowerBoundFeldman_Printed.
Proof. intros d n eps constant ->. apply LowerBoundFeldman_Best, Rle_refl. Qed.

Theorem LowerBoundFeldman_Instance : Goal_LowerBoundFeldman_Instance.
Proof. hnf. splits; (lia || lra). Qed.
