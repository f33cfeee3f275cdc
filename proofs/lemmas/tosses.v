(* Tosses with heads and tails exchanged, and the exponent of Chernoff's bound. *)
Require Import Spec.lemmas.tosses Proofs.definitions.floor Proofs.library.reals.

Lemma integral_minus a b : P_Integral a -> P_Integral b -> P_Integral (a - b).
Proof. intros. whole a. whole b. rewrite <- minus_IZR. apply whole_integral. Qed.

Theorem Tossed_Turned : Goal_Tossed_Turned.
Proof.
  intros n k p rest q gap. cbv zeta. intro tossed. unpack tossed.
  assert (P_Integral rest) by (replace rest with (n - k) by lra; now apply integral_minus).
  assert (P_Integral (1 + rest)).
  { replace (1 + rest) with (rest - -1) by lra. auto using integral_minus, whole_integral. }
  unfold P_Tossed. splits; (assumption || nra).
Qed.

Theorem Beyond_Means : Goal_Beyond_Means.
Proof.
  intros n k p rest q gap. cbv zeta. intros (? & tossed). unpack tossed. splits; nra.
Qed.

Lemma decay_falls a b : a <= b -> 1 / exp b <= 1 / exp a.
Proof.
  intros [less | ->]; [|lra]. unfold Rdiv. rewrite !Rmult_1_l, <- !exp_Ropp.
  apply Rlt_le, exp_increasing. lra.
Qed.

Theorem Surprise_Falls : Goal_Surprise_Falls.
Proof.
  intros n k p rest q gap low high. cbv zeta. intros (? & ?). split; now apply decay_falls.
Qed.

Lemma deviance_range k mean gap : P_Integral k -> 0 <= k -> 0 < mean -> gap = k - mean ->
  0 <= L_Deviance k mean gap /\ (gap = 0 -> L_Deviance k mean gap = 0).
Proof.
  intros ? nonnegative ? ->. unfold L_Deviance. whole k. apply le_IZR in nonnegative.
  destruct (Z.eq_dec k 0) as [-> | ?]; [lra|].
  assert (1 <= IZR k) by (apply IZR_le; lia). rewrite Rmax_right by easy. split.
  - pose proof (exp_ineq1_le (- ln (IZR k / mean))) as tangent.
    rewrite exp_Ropp, exp_ln in tangent by (apply Rdiv_lt_0_compat; lra).
    assert (IZR k * / (IZR k / mean) = mean) by (field; lra). nra.
  - intro. replace (IZR k / mean) with 1 by (replace (IZR k) with mean by lra; field; lra).
    rewrite ln_1. lra.
Qed.

Theorem Surprise_Range : Goal_Surprise_Range.
Proof.
  intros n k p rest q gap. cbv zeta. intro beyond.
  destruct (Beyond_Means _ _ _ _ _ _ beyond) as ((? & ?) & ?). destruct beyond as (? & tossed).
  destruct (Tossed_Turned _ _ _ _ _ _ tossed) as (((_ & ?) & _) & _). unpack tossed.
  destruct (deviance_range k (n * p) gap) as (? & heads); try (assumption || lra).
  destruct (deviance_range rest (n * q) (-1 * gap)) as (? & tails); try (assumption || lra).
  assert (one : 1 / exp 0 = 1) by (rewrite exp_0; lra). unfold L_Surprise. splits.
  - rewrite <- one at 2. apply decay_falls. lra.
  - apply Rlt_le, Rdiv_lt_0_compat; [lra | apply exp_pos].
  - intro. now rewrite heads, tails, Rplus_0_r by lra.
Qed.
