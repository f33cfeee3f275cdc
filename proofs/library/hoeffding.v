(* Hoeffding's lemma: for two points, for a random sign, and for a finite distribution. *)
Require Export Proofs.library.means Proofs.library.reals.
Require Import Proofs.library.exp_quadratic.

Section TwoPoints.
  Context (q : R) (chance : 0 <= q <= 1).

  Let moment u := 1 - q + q * exp u.
  (* The logarithm of the ratio of the two sides, and its first two derivatives. *)
  Let gap u := q * u + / 8 * (u * u) - ln (moment u).
  Let slope u := q + / 4 * u - q * exp u / moment u.
  Let curvature u := Rsqr ((1 - q - q * exp u) / (2 * moment u)).

  Local Lemma moment_positive u : 0 < moment u.
  Proof. unfold moment. pose proof (exp_pos u). nra. Qed.

  Local Ltac differentiate f u :=
    pose proof (moment_positive u);
    eapply (eq_ind _ (derivable_pt_lim f u));
    [ repeat first [ apply derivable_pt_lim_const | apply derivable_pt_lim_id
                   | apply derivable_pt_lim_exp | apply derivable_pt_lim_minus
                   | apply derivable_pt_lim_plus | apply derivable_pt_lim_div
                   | apply derivable_pt_lim_mult | apply (derivable_pt_lim_comp moment ln)
                   | apply derivable_pt_lim_ln | assumption | now apply Rgt_not_eq ]
    | unfold slope, curvature, Rsqr, moment in *; field; lra ].

  Local Lemma gap_derivative u : derivable_pt_lim gap u (slope u).
  Proof. differentiate gap u. Qed.

  Local Lemma slope_derivative u : derivable_pt_lim slope u (curvature u).
  Proof. differentiate slope u. Qed.

  Lemma hoeffding_two_points u : 1 - q + q * exp u <= exp (q * u + u * u / 8).
  Proof.
    fold (moment u). rewrite <- (exp_ln _ (moment_positive u)). apply exp_le.
    enough (0 <= gap u) by (unfold gap in *; lra).
    assert (one : moment 0 = 1) by (unfold moment; rewrite exp_0; ring).
    assert (gap 0 = 0) by (unfold gap; rewrite one, ln_1; ring).
    assert (flat : slope 0 = 0) by (unfold slope; rewrite one, exp_0; field).
    destruct (Req_dec u 0) as [-> | nonzero]; [lra|].
    destruct (mean_value _ _ u gap_derivative nonzero) as (v & ? & ->).
    destruct (mean_value _ _ v slope_derivative) as (w & _ & ->); [nra|].
    assert (0 <= curvature w) by apply Rle_0_sqr. rewrite flat. nra.
  Qed.
End TwoPoints.

Lemma hoeffding_sign x : (exp x + exp (- x)) / 2 <= exp (x * x / 2).
Proof.
  replace (x * x / 2) with (- x + (1 / 2 * (2 * x) + 2 * x * (2 * x) / 8)) by field.
  replace x with (- x + 2 * x) at 1 by ring. rewrite !(exp_plus (- x)).
  pose proof (hoeffding_two_points (1 / 2) ltac:(lra) (2 * x)). pose proof (exp_pos (- x)). nra.
Qed.

Lemma hoeffding_lemma p f low width s : P_Distribution p -> 0 < width ->
  (forall z, (0 <= z < len p)%Z -> low <= f z <= low + width) ->
  mean p (fun z => exp (s * (f z - mean p f))) <= exp (s * s * (width * width) / 8).
Proof.
  intros distribution ? within. set (u := s * width). set (share z := / width * (f z + - low)).
  assert (unit : forall z, (0 <= z < len p)%Z -> 0 <= share z <= 1).
  { intros z range%within.
    assert (share z * width = f z - low) by (unfold share; field; lra). nra. }
  set (q := mean p share).
  assert (0 <= q <= 1)
    by (split; [apply mean_at_least | apply mean_at_most]; auto; intros; now apply unit).
  apply Rle_trans with (mean p (fun z => exp (- (q * u)) * (1 + (exp u - 1) * share z))).
  - apply (mean_le distribution). intros z range%unit.
    replace (s * (f z - mean p f)) with (- (q * u) + (share z * u + (1 - share z) * 0)).
    + rewrite exp_plus. apply Rmult_le_compat_l; [apply Rlt_le, exp_pos|].
      pose proof (exp_convex _ u 0 range) as chord. rewrite exp_0 in chord. lra.
    + unfold q, share, u. rewrite mean_scale, mean_plus, (mean_constant distribution). field. lra.
  - rewrite mean_scale, mean_plus, mean_scale, (mean_constant distribution). fold q.
    replace (s * s * (width * width) / 8) with (- (q * u) + (q * u + u * u / 8))
      by (unfold u; field).
    rewrite exp_plus. apply Rmult_le_compat_l; [apply Rlt_le, exp_pos|].
    pose proof (hoeffding_two_points q ltac:(easy) u). lra.
Qed.
