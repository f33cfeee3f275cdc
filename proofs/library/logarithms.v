(* Bounds on logarithms, among them bounds that rational arithmetic can check. *)
Require Export Proofs.library.reals.

Lemma ln_quotient a b : 0 < a -> 0 < b -> ln (a / b) = ln a - ln b.
Proof. intros. unfold Rdiv. now rewrite ln_mult, ln_Rinv by auto using Rinv_0_lt_compat. Qed.

Lemma ln_tangent x y : 0 < x -> 0 < y -> y * (ln x - ln y) <= x - y.
Proof.
  intros. pose proof (exp_tangent (ln y) (ln x)) as tangent. rewrite !exp_ln in tangent; lra.
Qed.

Lemma ln_ratio_le a b c : 0 < a <= b -> 0 < c -> ln (a / c) <= ln (b / c).
Proof. intros ? positive%Rinv_0_lt_compat. apply ln_le. unfold Rdiv. nra. Qed.

Lemma ln_ratio_nonnegative a b : 0 < b <= a -> 0 <= ln (a / b).
Proof. intro. rewrite <- ln_1, <- (Rinv_r b) by lra. now apply ln_ratio_le. Qed.

Lemma ln_le_of_power k x y : 0 < y -> 0 <= 1 + x -> y <= (1 + x) ^ k -> ln y <= INR k * x.
Proof.
  intros. rewrite <- (ln_exp x) at 1. rewrite <- ln_pow by apply exp_pos. apply ln_le.
  split; [easy|]. eapply Rle_trans; [eassumption|]. apply pow_incr. auto using exp_ineq1_le.
Qed.

Lemma ln_2_digits : 16 / 25 <= ln 2 <= 67 / 96.
Proof.
  pose proof (ln_le_of_power 8 (- 2 / 25) (/ 2)) as lower.
  pose proof (ln_le_of_power 64 (67 / 6144) 2) as upper.
  rewrite ln_Rinv in lower by lra. cbn [INR] in *. lra.
Qed.

Lemma exp_le_of_ln x y : 0 < y -> x <= ln y -> exp x <= y.
Proof. intros. rewrite <- (exp_ln y) by easy. now apply exp_le. Qed.
