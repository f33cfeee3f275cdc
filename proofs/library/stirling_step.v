(* The ratio of Stirling (n + 1) to Stirling n, between two differences of Stirling's series. *)
Require Export Spec.lemmas.stirling Proofs.library.reals.
Require Import Proofs.library.log_series.
Import ListNotations.

(* The logarithm of that ratio. *)
Definition log_step (n : R) : R := 1 - n * ln ((n + 1) / n).

Lemma log_step_range n : 0 < n -> 0 <= log_step n <= ln ((n + 1) / n).
Proof.
  intro. unfold log_step. set (r := (n + 1) / n). assert (0 < r) by (apply Rdiv_lt_0_compat; lra).
  assert (r * n = n + 1) by (unfold r; field; lra).
  pose proof (exp_ineq1_le (ln r)) as upper. pose proof (exp_tangent (ln r) 0) as lower.
  rewrite exp_0 in lower. rewrite exp_ln in * by easy. split; nra.
Qed.

(* Five terms of the series in y = 1 / (2 n + 1)^2, and its error. *)
Definition step_estimate (y side : R) : R :=
  y * (-1 / 3 - y * (1 / 5 + y * (1 / 7 + y * (1 / 9 + y * (1 / 11 - y * side / 2))))).

Lemma log_step_estimated n : 1 <= n -> let y := / (2 * n + 1) ^ 2 in
  step_estimate y (-1) <= log_step n - ln ((n + 1) / n) / 2 <= step_estimate y 1.
Proof.
  intro. rewrite <- pow_inv. set (v := / (2 * n + 1)). cbv zeta.
  assert (0 < v) by (apply Rinv_0_lt_compat; lra).
  assert (inverse : n = (/ v - 1) / 2) by (unfold v; field; lra).
  assert (v * (2 * n + 1) = 1) by (unfold v; field; lra).
  pose proof (log_remainder_bound 5 v ltac:(easy) ltac:(cases; nra)) as bound.
  replace (_ * v * v) with (v ^ 13) in bound
    by (rewrite odd_power_value, natural_power_pow by easy; simpl; ring).
  rewrite (Rabs_pos_eq (v ^ 13)), abs_le_iff in bound by (apply pow_le; lra).
  replace (log_step n - _) with (step_estimate (v ^ 2) 0 - log_remainder 5 v / v / 2).
  - replace (v ^ 13) with (v ^ 12 * v) in bound by ring.
    assert (log_remainder 5 v = log_remainder 5 v / v * v) by (field; lra).
    assert (- v ^ 12 <= log_remainder 5 v / v <= v ^ 12)
      by (split; apply Rmult_le_reg_r with v; lra).
    unfold step_estimate. lra.
  - unfold log_step, step_estimate.
    rewrite (log_ratio_series (n + 1) n 5 v), inverse by (lra || (unfold v; field; lra)).
    do 6 (unfold_once L_OddSeries_def; cbn [Z.add Z.pos_sub Pos.pred_double]).
    rewrite !odd_power_value, !natural_power_pow by easy. simpl. field. lra.
Qed.

Definition polynomial (coefficients : list Z) (w : R) : R :=
  fold_right (fun a higher => IZR a + w * higher) 0 coefficients.

Lemma polynomial_nonnegative coefficients w :
  Forall (Z.le 0) coefficients -> 0 <= w -> 0 <= polynomial coefficients w.
Proof. intros signs ?. induction signs as [|a higher ?%IZR_le _ IH]; simpl; nra. Qed.

(* A step of the series is symmetric under n -> - 1 - n, so it is a function of n (n + 1). *)
Lemma series_difference n side : 0 < n -> let w := n * (n + 1) in
  L_Series (n + 1) side - L_Series n side
  = (side * polynomial [2079; 22869; 91476; 160083; 114345; 22869]%Z w
     - w ^ 2 * polynomial [700; 6300; 18405; 17535; 30; -165; 990; -6930; 69300]%Z w)
    / (831600 * w ^ 11).
Proof. intro. unfold L_Series, L_SeriesAt, polynomial, fold_right. field. lra. Qed.

Lemma series_step n side : 0 < n -> side = 1 \/ side = -1 ->
  0 <= side * (L_Series (n + 1) side - L_Series n side - step_estimate (/ (2 * n + 1) ^ 2) side).
Proof.
  intros ? sides. rewrite series_difference by easy.
  replace ((2 * n + 1) ^ 2) with (4 * (n * (n + 1)) + 1) by ring.
  assert (positive : 0 < n * (n + 1)) by nra. revert positive. generalize (n * (n + 1)). intros w ?.
  set (margin := side * _).
  assert (exists coefficients, Forall (Z.le 0) coefficients /\
    margin = polynomial coefficients w / (831600 * w ^ 11 * (4 * w + 1) ^ 6)) as (? & ? & ->).
  { unfold margin. destruct sides as [-> | ->];
      [ exists [2079; 72765; 1138592; 10482087; 62828652; 255999430; 717598386; 1366008693;
                1691894138; 1239817458; 425697756; 21344664]%Z
      | exists [2079; 72765; 1139992; 10528287; 63503862; 261733940; 748778526; 1478529003;
                1961291398; 1652287758; 792030756; 165166584]%Z ];
      (split; [now repeat constructor |]);
      unfold step_estimate, polynomial, fold_right; field; lra. }
  apply div_nonnegative; [apply polynomial_nonnegative; (easy || lra)|].
  apply Rmult_lt_0_compat; [apply Rmult_lt_0_compat|]; try apply pow_lt; lra.
Qed.

Lemma log_step_between n : 1 <= n ->
  L_Series (n + 1) (-1) - L_Series n (-1) <= log_step n - ln ((n + 1) / n) / 2
  <= L_Series (n + 1) 1 - L_Series n 1.
Proof.
  intro large. pose proof (log_step_estimated n large) as estimated. cbv zeta in estimated.
  pose proof (series_step n 1). pose proof (series_step n (-1)). lra.
Qed.
