(* Stirling's ratio: as a product, and by telescoping its steps. *)
Require Export Spec.lemmas.stirling Proofs.definitions.floor Proofs.library.reals.
Require Import Proofs.library.stirling_step.

Lemma factorial_zero : L_Factorial 0 = 1.
Proof. now unfold_once L_Factorial_def. Qed.

Lemma factorial_succ n : (0 <= n)%Z -> L_Factorial (n + 1) = (IZR n + 1) * L_Factorial n.
Proof. intro. unfold_once L_Factorial_def. now rewrite plus_IZR. Qed.

Lemma factorial_positive n : 0 < L_Factorial n.
Proof.
  induction n as [n ? | n count IH] using count_ind; [unfold_once L_Factorial_def; lra|].
  rewrite factorial_succ by easy. apply IZR_le in count. nra.
Qed.

Lemma self_power_positive n : 0 < L_NaturalPower (IZR n) n.
Proof.
  destruct (Z_lt_le_dec 0 n); [now apply natural_power_positive, IZR_lt|].
  unfold_once L_NaturalPower_def. lra.
Qed.

Lemma stirling_value n :
  L_Stirling (IZR n) = exp (IZR n) * L_Factorial n / L_NaturalPower (IZR n) n.
Proof. unfold L_Stirling. now rewrite floor_whole. Qed.

Lemma stirling_positive n : 0 < L_Stirling (IZR n).
Proof.
  rewrite stirling_value.
  auto using Rdiv_lt_0_compat, Rmult_lt_0_compat, exp_pos, factorial_positive, self_power_positive.
Qed.

Lemma ramp_value n j : (0 <= n)%Z -> (0 <= j)%Z ->
  L_Ramp (IZR n) j * L_NaturalPower (IZR n) (Z.min j n) = L_Factorial (Z.min j n).
Proof.
  intro. revert j. apply natural_ind; [|intros j ? IH]; unfold_once L_Ramp_def.
  { rewrite Z.min_l, natural_power_zero, factorial_zero by easy. ring. }
  set (share := _ / Rmax _ _).
  assert (value : share * Rmax 1 (IZR n) = IZR (j + 1)) by (unfold share; field; cases; lra).
  destruct (Z_lt_le_dec j n).
  - rewrite Z.min_l in * by lia. rewrite Rmax_right in value by (apply IZR_le; lia).
    pose proof (IZR_le (j + 1) n ltac:(lia)). pose proof (IZR_le 1 n ltac:(lia)).
    rewrite Rmin_right, natural_power_succ, factorial_succ, <- IH, <- plus_IZR, <- value
      by (easy || nra). ring.
  - rewrite Z.min_r in * by lia. rewrite Rmin_left, <- IH; [ring|]. revert value.
    pose proof (IZR_le n (j + 1) ltac:(lia)). pose proof (IZR_le 1 (j + 1) ltac:(lia)). cases; nra.
Qed.

Theorem Stirling_Ramped : Goal_Stirling_Ramped.
Proof.
  intros n ramp j. cbv zeta. intro ends. unpack ends. whole n. subst ramp.
  split; [|apply stirling_positive]. assert (0 <= n <= j)%Z by auto using le_IZR.
  pose proof (ramp_value n j ltac:(lia) ltac:(lia)) as value. rewrite Z.min_r in value by lia.
  rewrite stirling_value, <- value. unfold L_Ramped. field. apply Rgt_not_eq, self_power_positive.
Qed.

Lemma stirling_succ n : (0 < n)%Z ->
  L_Stirling (IZR (n + 1)) = L_Stirling (IZR n) * exp (log_step (IZR n)).
Proof.
  intro count. pose proof (IZR_lt _ _ count). pose proof (self_power_positive n).
  unfold log_step, Rminus. set (r := (IZR n + 1) / IZR n).
  assert (positive : 0 < r) by (apply Rdiv_lt_0_compat; lra).
  rewrite !stirling_value, factorial_succ, natural_power_succ, plus_IZR, !exp_plus by lia.
  rewrite exp_Ropp, <- natural_power_exp, exp_ln by (lia || easy).
  replace (IZR n + 1) with (r * IZR n) by (unfold r; field; lra). rewrite natural_power_mult.
  pose proof (natural_power_positive r n positive). field. lra.
Qed.

Lemma growth_positive m n side : 0 < m -> 0 < n -> 0 < L_Growth m n side.
Proof.
  intros. apply Rmult_lt_0_compat; [apply exp_pos | apply sqrt_lt_R0].
  eapply Rlt_le_trans; [|apply Rmax_r]. now apply Rdiv_lt_0_compat.
Qed.

Lemma growth_value m n side : 0 < m -> 0 < n ->
  L_Growth m n side = exp (L_Series n side - L_Series m side + ln (n / m) / 2).
Proof.
  intros. assert (0 < n / m) by now apply Rdiv_lt_0_compat. unfold L_Growth.
  rewrite Rmax_right, <- Rpower_sqrt by lra. unfold Rpower. rewrite <- exp_plus. f_equal. lra.
Qed.

Lemma stirling_growth m n : (8 <= m <= n)%Z ->
  L_Stirling (IZR m) * L_Growth (IZR m) (IZR n) (-1) <= L_Stirling (IZR n)
  <= L_Stirling (IZR m) * L_Growth (IZR m) (IZR n) 1.
Proof.
  intros (anchor%IZR_le & later). revert n later. apply Zlt_lower_bound_ind. intros n IH later.
  destruct (Z.eq_dec n m) as [-> | ?].
  { rewrite !growth_value, !Rminus_eq_0 by lra. unfold Rdiv.
    rewrite Rinv_r, ln_1, Rmult_0_l, Rplus_0_r, exp_0; lra. }
  assert (exists k, n = k + 1)%Z as (k & ->) by (exists (n - 1)%Z; ring).
  specialize (IH k ltac:(lia)). pose proof (IZR_le m k ltac:(lia)).
  rewrite stirling_succ, plus_IZR by (apply lt_IZR; lra).
  assert (step : forall side, L_Growth (IZR m) (IZR k + 1) side = L_Growth (IZR m) (IZR k) side
    * exp (L_Series (IZR k + 1) side - L_Series (IZR k) side + ln ((IZR k + 1) / IZR k) / 2)).
  { intro. rewrite !growth_value, <- exp_plus by lra. f_equal.
    replace ((IZR k + 1) / IZR m) with ((IZR k + 1) / IZR k * (IZR k / IZR m)) by (field; lra).
    rewrite ln_mult by (apply Rdiv_lt_0_compat; lra). lra. }
  rewrite !step, <- !Rmult_assoc. pose proof (log_step_between (IZR k) ltac:(lra)).
  split; apply Rmult_le_compat; try apply IH; try (apply exp_le; lra); apply Rlt_le;
    auto using exp_pos, stirling_positive.
  apply Rmult_lt_0_compat; [apply stirling_positive | apply growth_positive; lra].
Qed.

Theorem Stirling_Between : Goal_Stirling_Between.
Proof.
  intros m n. cbv zeta. intro anchored. unpack anchored. whole m. whole n.
  splits; [|apply stirling_growth; auto using le_IZR ..].
  apply Rmult_lt_0_compat; [apply stirling_positive | apply growth_positive; lra].
Qed.

Lemma stirling_linear n : (0 <= n)%Z -> 1 <= L_Stirling (IZR (n + 1)) <= 3 * IZR (n + 1).
Proof.
  revert n. apply natural_ind.
  - rewrite stirling_value, factorial_succ, natural_power_succ by easy.
    rewrite factorial_zero, natural_power_zero. cbn [Z.add].
    replace (_ / _) with (exp 1) by field. pose proof exp_le_3. pose proof (exp_ineq1_le 1). lra.
  - intros n ? IH. rewrite stirling_succ, (plus_IZR (n + 1)) by lia.
    pose proof (IZR_lt 0 (n + 1) ltac:(lia)) as positive. set (x := IZR (n + 1)) in *.
    destruct (log_step_range x positive) as (lower%exp_le & upper%exp_le).
    rewrite exp_0 in lower. rewrite exp_ln in upper by (apply Rdiv_lt_0_compat; lra).
    replace (3 * (x + 1)) with (3 * x * ((x + 1) / x)) by (field; lra).
    split; [nra | apply Rmult_le_compat; lra].
Qed.

Theorem Stirling_Range : Goal_Stirling_Range.
Proof.
  intro n. cbv zeta. intros (count & ?). whole n. apply le_IZR in count.
  destruct (Z.eq_dec n 0) as [-> | ?].
  - rewrite stirling_value, exp_0, factorial_zero, natural_power_zero. lra.
  - pose proof (stirling_linear (n - 1) ltac:(lia)) as range. rewrite Z.sub_add in range. lra.
Qed.
