(* The walk +- a_0 ... +- a_(n-1) on the line, and its moments. *)
Require Export Proofs.library.signs Proofs.library.power_means.
Require Import Proofs.library.hoeffding.

Definition walk (n : Z) (a : Z -> R) (f : R -> R) : R := signs n (fun s => f (signed n s a)).

(* The mean of f after one more step of length a. *)
Definition stepped (a : R) (f : R -> R) (x : R) : R := (f (x + a) + f (x - a)) / 2.

Lemma walk_empty n a f : (n <= 0)%Z -> walk n a f = f 0.
Proof. intro. unfold walk, signed. now rewrite signs_empty, sum_empty. Qed.

Lemma walk_succ n a f : (0 <= n)%Z -> walk (n + 1) a f = walk n a (stepped (a n) f).
Proof.
  intro. unfold walk, stepped. rewrite signs_succ by easy. apply signs_ext. intro.
  rewrite !signed_succ by easy. do 3 f_equal; ring.
Qed.

Lemma walk_le n a f g : (forall x, f x <= g x) -> walk n a f <= walk n a g.
Proof. intro. now apply signs_le. Qed.

Lemma walk_ext n a f g : (forall x, f x = g x) -> walk n a f = walk n a g.
Proof. intro. now apply signs_ext. Qed.

Lemma walk_plus n a f g : walk n a (fun x => f x + g x) = walk n a f + walk n a g.
Proof. apply signs_plus. Qed.

Lemma walk_scale n a c f : walk n a (fun x => c * f x) = c * walk n a f.
Proof. apply signs_scale. Qed.

Lemma walk_square n a : walk n a (fun x => L_Power (Rabs x) 2) = power_sum 2 n a.
Proof.
  assert (square : forall x, L_Power (Rabs x) 2 = x * x)
    by (intro; rewrite power_two by apply Rabs_pos; cases; ring).
  unfold power_sum. induction n as [n ? | n ? IH] using count_ind.
  - now rewrite walk_empty, sum_empty, square, Rmult_0_l.
  - rewrite walk_succ, sum_succ, <- IH by easy.
    rewrite <- (signs_constant n (L_Power (Rabs (a n)) 2)). unfold walk. rewrite <- signs_plus.
    apply signs_ext. intro. unfold stepped. rewrite !square. field.
Qed.

Lemma walk_exp n a l : walk n a (fun x => exp (l * x)) <= exp (l * l / 2 * power_sum 2 n a).
Proof.
  unfold power_sum. induction n as [n ? | n ? IH] using count_ind.
  - rewrite walk_empty, sum_empty, !Rmult_0_r by easy. lra.
  - rewrite walk_succ, sum_succ, Rmult_plus_distr_l, exp_plus, Rmult_comm by easy.
    eapply Rle_trans; [|apply Rmult_le_compat_l, IH; apply Rlt_le, exp_pos].
    rewrite <- walk_scale. apply walk_le. intro x. unfold stepped.
    apply Rle_trans with ((exp (l * a n) + exp (- (l * a n))) / 2 * exp (l * x)).
    + unfold Rminus. rewrite !Rmult_plus_distr_l, !exp_plus, Ropp_mult_distr_r. lra.
    + apply Rmult_le_compat_r; [apply Rlt_le, exp_pos|].
      eapply Rle_trans; [apply hoeffding_sign | apply exp_le].
      rewrite power_two by apply Rabs_pos. cases; lra.
Qed.

Lemma walk_exp_abs n a l :
  walk n a (fun x => exp (l * Rabs x)) <= 2 * exp (l * l / 2 * power_sum 2 n a).
Proof.
  apply Rle_trans with (walk n a (fun x => exp (l * x) + exp (- l * x))).
  - apply walk_le. intro x. pose proof (exp_pos (l * x)). pose proof (exp_pos (- l * x)).
    cases; [replace (l * - x) with (- l * x) by ring|]; lra.
  - rewrite walk_plus. pose proof (walk_exp n a l). pose proof (walk_exp n a (- l)) as mirrored.
    rewrite Rmult_opp_opp in mirrored. lra.
Qed.

Lemma signs_power n h r : 0 < r <= 1 -> (forall s, 0 <= h s) ->
  signs n (fun s => L_Power (h s) r) <= L_Power (signs n h) r.
Proof. intro. apply (signs_jensen (fun x => L_Power x r)). intros. now apply power_midpoint. Qed.

Lemma walk_low_moment n a q : 0 < q <= 2 ->
  walk n a (fun x => L_Power (Rabs x) q) <= L_Power (pnorm 2 n a) q.
Proof.
  intro. unfold pnorm. rewrite power_power, <- walk_square by apply power_sum_nonnegative.
  eapply Rle_trans; [|apply signs_power; [lra | intro; apply power_nonnegative]].
  apply signs_le. intros. rewrite power_power by apply Rabs_pos. right. f_equal. field.
Qed.

Lemma walk_moment n a q : 0 < q ->
  walk n a (fun x => L_Power (Rabs x) q) <= 2 * L_Power (sqrt (q / exp 1) * pnorm 2 n a) q.
Proof.
  intro. destruct (pnorm_nonnegative 2 n a) as [? | zero].
  - pose proof (pnorm_power 2 ltac:(lra) n a) as variance. rewrite power_two in variance by lra.
    set (sigma := pnorm 2 n a) in *. pose proof (sqrt_lt_R0 q ltac:(easy)).
    set (scale := sigma * sqrt q). assert (0 < scale) by now apply Rmult_lt_0_compat.
    eapply Rle_trans; [apply walk_le; intro; now apply (power_le_exp scale), Rabs_pos|].
    rewrite walk_scale.
    eapply Rle_trans; [apply Rmult_le_compat_l, walk_exp_abs; apply Rlt_le, exp_pos | right].
    replace (q / scale * (q / scale) / 2 * power_sum 2 n a) with (q / 2).
    2: { rewrite <- variance. unfold scale. rewrite <- (sqrt_sqrt q) at 1 2 4 by lra. field. lra. }
    assert (0 < / exp 1) by apply Rinv_0_lt_compat, exp_pos. unfold scale, Rdiv.
    rewrite <- !power_half, (power_exp _ q), !ln_mult, !power_exp, !ln_exp, ln_mult, ln_Rinv,
      ln_exp by auto using Rlt_le, Rmult_lt_0_compat, power_positive, exp_pos.
    rewrite Rmult_comm, Rmult_assoc, <- exp_plus. do 2 f_equal. field.
  - rewrite <- zero, Rmult_0_r, power_zero. apply signs_at_most. intros s _. unfold signed.
    rewrite sum_zero, Rabs_R0, power_zero; [lra|]. intros j range.
    apply (term_le_pnorm 2 ltac:(lra) n a), abs_le_iff in range. replace (a j) with 0; lra.
Qed.
