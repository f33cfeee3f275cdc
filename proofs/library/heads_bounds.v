(* Bounds in closed form on the lower tail of the number of heads. *)
Require Export Proofs.library.heads.
Require Import Proofs.library.chernoff Proofs.library.hoeffding.

Lemma no_heads_le n t p : (0 <= n)%Z -> 0 <= p <= 1 -> 0 <= t ->
  L_NaturalPower (1 - p) n <= L_HeadsAtMost (IZR n) t p.
Proof.
  intros count chance ?. revert n count. apply natural_ind.
  - rewrite heads_zero, natural_power_zero. unfold L_Step. cases; lra.
  - intros n count IH. rewrite heads_succ, natural_power_succ by easy.
    pose proof (heads_range n (t - 1) p count chance). nra.
Qed.

Lemma fair_heads_quarter n t :
  (0 <= n)%Z -> t <= IZR n / 4 -> L_HeadsAtMost (IZR n) t (1 / 2) <= exp (- (IZR n / 8)).
Proof.
  intros. rewrite heads_lower_tail.
  replace (- (IZR n / 8)) with (IZR n * (1 / 2 * -1 + -1 * -1 / 8) - -1 * (IZR n / 4)) by field.
  apply (chernoff_bound _ [0; 1]); [apply toss_distribution; lra | easy | ..].
  - eapply Rle_trans; [|apply hoeffding_two_points; lra].
    cbv -[exp Rle Rplus Rminus Rmult Rdiv IZR]. rewrite Rmult_0_r, Rmult_1_r, exp_0. lra.
  - unfold L_TotalAtMost, P_TotalAtMostAt. intros. lra.
Qed.

Lemma fair_heads_mirror n : (0 <= n)%Z -> forall s t, IZR n <= s + t ->
  1 <= L_HeadsAtMost (IZR n) s (1 / 2) + L_HeadsAtMost (IZR n) t (1 / 2).
Proof.
  revert n. refine (natural_ind _ _ _).
  - intros. rewrite !heads_zero. unfold L_Step. cases; lra.
  - intros n ? IH s t. rewrite !heads_succ, plus_IZR by easy.
    generalize (IH s (t - 1)), (IH (s - 1) t). lra.
Qed.

(* The right side is the mean, under the fair coin, of the square of a * ratio - 3/2 + I, where
   ratio is the likelihood ratio of the biased coin and I indicates at most t heads. *)
Lemma biased_heads_square mu n : (0 <= n)%Z -> forall a t,
  0 <= a * a * L_NaturalPower (1 + mu * mu) n - 3 * a + 9 / 4
       + 2 * (a * L_HeadsAtMost (IZR n) t ((1 + mu) / 2) - L_HeadsAtMost (IZR n) t (1 / 2)).
Proof.
  revert n. refine (natural_ind _ _ _).
  - intros. rewrite !heads_zero, natural_power_zero. unfold L_Step.
    generalize (pow2_ge_0 (a - 1 / 2)), (pow2_ge_0 (a - 3 / 2)). cases; lra.
  - intros n ? IH a t. rewrite !heads_succ, natural_power_succ by easy.
    generalize (IH (a * (1 - mu)) t), (IH (a * (1 + mu)) (t - 1)). lra.
Qed.

Lemma biased_heads_minority mu n : (0 <= n)%Z -> mu * mu * IZR n <= 21 / 100 ->
  1 / 4 < L_HeadsAtMost (IZR n) (IZR n / 2) ((1 + mu) / 2).
Proof.
  intros count ?. pose proof (biased_heads_square mu n count 1 (IZR n / 2)).
  pose proof (fair_heads_mirror n count (IZR n / 2) (IZR n / 2) ltac:(lra)).
  enough (L_NaturalPower (1 + mu * mu) n < 5 / 4) by lra.
  apply Rle_lt_trans with (exp (21 / 200) * exp (21 / 200)).
  - apply Rle_trans with (L_NaturalPower (exp (mu * mu)) n).
    + apply natural_power_le. split; [nra | apply exp_ineq1_le].
    + rewrite natural_power_exp, <- exp_plus by easy. apply exp_le. lra.
  - generalize (exp_tangent (21 / 200) 0), (exp_pos (21 / 200)). rewrite exp_0. nra.
Qed.
