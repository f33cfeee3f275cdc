(* Facts about exp, ln, absolute values and whole powers that the standard library lacks. *)
Require Export Spec.definitions.reals Proofs.library.recursion.

Lemma abs_le_iff x b : Rabs x <= b <-> - b <= x <= b.
Proof. cases; lra. Qed.

Lemma div_nonnegative a b : 0 <= a -> 0 < b -> 0 <= a / b.
Proof. intros. apply Rmult_le_pos; [easy | now apply Rlt_le, Rinv_0_lt_compat]. Qed.

Lemma div_antitone a b c : 0 <= a -> 0 < b <= c -> a / c <= a / b.
Proof. intros. apply Rmult_le_compat_l; [easy | now apply Rinv_le_contravar]. Qed.

Lemma exp_le x y : x <= y -> exp x <= exp y.
Proof. intros [? | ->]; [now apply Rlt_le, exp_increasing | lra]. Qed.

Lemma ln_le x y : 0 < x <= y -> ln x <= ln y.
Proof. intros [? [? | ->]]; [now apply Rlt_le, ln_increasing | lra]. Qed.

(* WP writes exp (- x) in this way. *)
Lemma exp_reciprocal x : 1 / exp x = exp (- x).
Proof. rewrite exp_Ropp. lra. Qed.

Lemma exp_tangent a x : exp a * (1 + (x - a)) <= exp x.
Proof.
  replace x with (a + (x - a)) at 2 by ring. rewrite exp_plus.
  apply Rmult_le_compat_l; [apply Rlt_le, exp_pos | apply exp_ineq1_le].
Qed.

Lemma exp_convex t x y : 0 <= t <= 1 -> exp (t * x + (1 - t) * y) <= t * exp x + (1 - t) * exp y.
Proof.
  intro. set (a := t * x + (1 - t) * y).
  apply Rle_trans with (t * (exp a * (1 + (x - a))) + (1 - t) * (exp a * (1 + (y - a)))).
  - right. unfold a. ring.
  - apply Rplus_le_compat; apply Rmult_le_compat_l; (apply exp_tangent || lra).
Qed.

Lemma ln_2_range : 0 < ln 2 <= 4 / 5.
Proof.
  split; [pose proof ln_lt_2; lra|]. rewrite <- (ln_exp (4 / 5)). apply ln_le.
  replace (4 / 5) with (1 / 5 + 1 / 5 + (1 / 5 + 1 / 5)) by lra. rewrite !exp_plus.
  pose proof (exp_ineq1_le (1 / 5)). assert (36 / 25 <= exp (1 / 5) * exp (1 / 5)); nra.
Qed.

Lemma natural_power_pow x n : L_NaturalPower x n = x ^ Z.to_nat n.
Proof.
  by_recursion n L_NaturalPower_def; [now replace (Z.to_nat n) with O by lia|].
  now replace (Z.to_nat (n + 1)) with (S (Z.to_nat n)) by lia.
Qed.

Lemma natural_power_zero x : L_NaturalPower x 0 = 1.
Proof. apply natural_power_pow. Qed.

Lemma natural_power_succ x n : (0 <= n)%Z -> L_NaturalPower x (n + 1) = x * L_NaturalPower x n.
Proof. intro. now unfold_once L_NaturalPower_def. Qed.

Lemma natural_power_plus x m n : (0 <= m)%Z -> (0 <= n)%Z ->
  L_NaturalPower x (m + n) = L_NaturalPower x m * L_NaturalPower x n.
Proof. intros. now rewrite !natural_power_pow, Z2Nat.inj_add, pow_add. Qed.

Lemma natural_power_positive x n : 0 < x -> 0 < L_NaturalPower x n.
Proof. rewrite natural_power_pow. apply pow_lt. Qed.

Lemma natural_power_mult x y n : L_NaturalPower (x * y) n = L_NaturalPower x n * L_NaturalPower y n.
Proof. rewrite !natural_power_pow. apply Rpow_mult_distr. Qed.

Lemma natural_power_le x y n : 0 <= x <= y -> L_NaturalPower x n <= L_NaturalPower y n.
Proof. rewrite !natural_power_pow. apply pow_incr. Qed.

Lemma natural_power_exp x n : (0 <= n)%Z -> L_NaturalPower (exp x) n = exp (IZR n * x).
Proof.
  revert n. apply natural_ind; [now rewrite natural_power_zero, Rmult_0_l, exp_0|].
  intros n ? IH. rewrite natural_power_succ, IH, <- exp_plus, plus_IZR by lia. f_equal. ring.
Qed.

(* The tensor power trick: a constant factor does not survive taking k-th roots. *)
Lemma le_of_powers a b factor : 0 < b -> (forall k, a ^ k <= factor * b ^ k) -> a <= b.
Proof.
  intros ? bound. apply Rnot_lt_le. intro.
  assert (ratio : a = a / b * b) by (field; lra). assert (1 < a / b) by nra.
  destruct (Pow_x_infinity (a / b)) with (b := factor + 1) as (k & large); [cases; lra|].
  specialize (large k (le_n k)). rewrite Rabs_pos_eq in large by (apply pow_le; lra).
  specialize (bound k). rewrite ratio, Rpow_mult_distr in bound.
  apply Rmult_le_reg_r in bound; [lra | now apply pow_lt].
Qed.
