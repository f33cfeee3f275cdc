(* Chernoff's method, and the lower tail that Claims 6 and 7 share. *)
Require Export Proofs.library.tails.

Lemma chernoff_bound p v n (E : A_Event) s t c : P_Distribution p -> (0 <= n)%Z ->
  mean p (fun z => exp (s * v.[z])) <= exp c -> (forall S, E S -> s * t <= s * L_Total S v) ->
  L_Probability p n E <= exp (IZR n * c - s * t).
Proof.
  intros distribution ? moment event.
  apply Rle_trans with (expect p n (fun S => exp (- (s * t)) * exp (s * L_Total S v))).
  - apply markov_inequality; auto. intros S _ _. rewrite <- exp_plus, <- exp_0.
    split; [apply Rlt_le, exp_pos|]. intro occurs. apply event in occurs. apply exp_le. lra.
  - unfold Rminus. rewrite expect_scale, expect_exp_total, exp_plus, Rmult_comm by easy.
    apply Rmult_le_compat_r; [apply Rlt_le, exp_pos|]. rewrite <- natural_power_exp by easy.
    apply natural_power_le. split; [|easy].
    apply (mean_at_least distribution). intros. apply Rlt_le, exp_pos.
Qed.

(* On [0, range] the exponential lies below its chord. *)
Lemma bounded_moment p v range rate :
  P_Distribution p -> len v = len p -> 0 < range -> P_Within v 0 range ->
  mean p (fun z => exp (rate / range * v.[z])) <= exp ((exp rate - 1) / range * L_Mean p v).
Proof.
  intros distribution ? ? within. eapply Rle_trans; [|apply exp_ineq1_le].
  eapply Rle_trans; [apply (mean_le_parabola distribution v _ 1 ((exp rate - 1) / range) 0) | lra].
  intros z ?. pose proof (within_at _ _ _ z within ltac:(lia)).
  assert (v.[z] / range * range = v.[z]) by (field; lra).
  pose proof (exp_convex (v.[z] / range) rate 0 ltac:(nra)) as chord. rewrite exp_0 in chord.
  replace (rate / range * v.[z]) with (v.[z] / range * rate + (1 - v.[z] / range) * 0); lra.
Qed.

Lemma chernoff_lower_tail p v n range rate t :
  P_Distribution p -> len v = len p -> 0 < range -> P_Within v 0 range -> (0 <= n)%Z -> 0 <= rate ->
  L_LowerTail p v n t <= exp ((rate * t - (1 - exp (- rate)) * IZR n * L_Mean p v) / range).
Proof.
  intros. eapply Rle_trans.
  - eapply (chernoff_bound p v n _ (- rate / range) t); [easy | easy | now apply bounded_moment |].
    intros S low. apply Rmult_le_compat_neg_l; [|exact low].
    assert (0 <= rate / range) by now apply div_nonnegative. lra.
  - apply exp_le. lra.
Qed.

Definition half_mean_constant : R := 8 / (1 - ln 2).

Lemma half_mean_constant_range : 0 < half_mean_constant <= 40.
Proof.
  pose proof ln_2_range. unfold half_mean_constant. split; [apply Rdiv_lt_0_compat; lra|].
  replace 40 with (8 / (1 / 5)) by field. apply div_antitone; lra.
Qed.

Lemma chernoff_half_mean p v n c constant :
  P_Distribution p -> len v = len p -> 0 < c -> P_Within v 0 (4 * c) -> (0 <= n)%Z ->
  half_mean_constant <= constant ->
  L_LowerTail p v n (IZR n * (L_Mean p v / 2)) <= exp (- (L_Mean p v * IZR n / (c * constant))).
Proof.
  intros distribution same ? within count ?.
  pose proof ln_2_range. pose proof half_mean_constant_range.
  eapply Rle_trans; [apply (chernoff_lower_tail p v n (4 * c) (ln 2)); (assumption || lra)|].
  apply exp_le. rewrite exp_Ropp, exp_ln by lra.
  apply Rle_trans with (- (L_Mean p v * IZR n / (c * half_mean_constant))).
  - right. unfold half_mean_constant. field. lra.
  - apply Ropp_le_contravar, div_antitone; [|nra].
    apply Rmult_le_pos; [apply (mean_within distribution _ _ _ same within) | now apply IZR_le].
Qed.
