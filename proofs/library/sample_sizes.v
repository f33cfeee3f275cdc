(* What a sample of at least the size n0 of Theorem 1 or 2 gives to the union bound over the net. *)
Require Export Spec.definitions.sample_sizes Proofs.library.logarithms.

Lemma theorem_1_samples_parts d n eps net log noise rate size :
  L_Theorem1Samples (IZR d) eps net log noise <= n -> (0 <= d)%Z -> 0 < eps -> 0 < rate ->
  0 <= rate * ln (size / eps) <= net * ln (log / eps) ->
  noise <= eps * eps * n /\
  -1 * (eps * n / rate) + IZR d * ln (size / eps) <= - (noise / eps / rate).
Proof.
  intros enough dimension%IZR_le ? ? (? & pays).
  apply (Rmult_le_compat_l (IZR d * eps)) in pays; [|now apply Rmult_le_pos; lra].
  assert (0 <= IZR d * eps * (rate * ln (size / eps)))
    by (apply Rmult_le_pos; [apply Rmult_le_pos|]; lra).
  apply (Rmult_le_compat_l (eps * eps)) in enough; [|apply Rle_0_sqr].
  replace (eps * eps * L_Theorem1Samples _ _ _ _ _)
    with (noise + IZR d * eps * (net * ln (log / eps)))
    in enough by (unfold L_Theorem1Samples; field; lra).
  split; [lra|]. apply (Rmult_le_reg_l (eps * rate)); [now apply Rmult_lt_0_compat|].
  field_simplify; lra.
Qed.

Lemma theorem_2_samples_le d L c eps delta log odds net linear noise net' linear' noise' :
  (0 <= d)%Z -> 0 < eps -> 0 <= c -> 0 < delta <= odds -> 0 <= ln (L * log / eps) ->
  net <= net' -> noise <= noise' -> linear <= linear' ->
  L_Theorem2Samples (IZR d) L c eps delta net log linear noise odds
  <= L_Theorem2Samples (IZR d) L c eps delta net' log linear' noise' odds.
Proof.
  unfold L_Theorem2Samples. intros dimension%IZR_le. intros.
  assert (noise_unit : 0 <= ln (odds / delta) * (c * c / (eps * eps))).
  { apply Rmult_le_pos; [now apply ln_ratio_nonnegative|].
    apply div_nonnegative; [apply Rle_0_sqr | now apply Rmult_lt_0_compat]. }
  assert (net_unit : 0 <= ln (L * log / eps) * (c * IZR d / eps))
    by auto using Rmult_le_pos, div_nonnegative.
  pose proof (Rmult_le_compat_l _ noise noise' noise_unit).
  pose proof (Rmult_le_compat_l _ net net' net_unit). lra.
Qed.

Lemma theorem_2_union_small d n L c eps delta net log linear noise odds rate size :
  L_Theorem2Samples (IZR d) L c eps delta net log linear noise odds <= n ->
  (0 <= d)%Z -> 0 < eps -> 0 < c -> 0 < delta < 1 -> 0 < rate -> 0 <= linear -> 2 <= odds ->
  rate * eps <= noise * c -> rate * ln (size * L / eps) <= net * ln (L * log / eps) ->
  exp (-1 * (eps * n / (rate * c)) + IZR d * ln (size * L / eps)) <= delta / 2.
Proof.
  intros enough dimension%IZR_le ? ? ? ? ? ? confident pays.
  apply exp_le_of_ln; [lra|]. rewrite <- (Rinv_div 2), ln_Rinv by (apply Rdiv_lt_0_compat; lra).
  apply (Rmult_le_compat_l (IZR d * eps)) in pays; [|apply Rmult_le_pos; lra].
  assert (rate * eps * ln (2 / delta) <= noise * c * ln (odds / delta)).
  { apply Rmult_le_compat; [apply Rmult_le_pos | apply ln_ratio_nonnegative | | apply ln_ratio_le];
      lra. }
  assert (unit : 0 <= eps * eps / c) by (apply div_nonnegative; [apply Rle_0_sqr | easy]).
  pose proof (Rmult_le_pos _ linear unit). apply (Rmult_le_compat_l _ _ _ unit) in enough.
  replace (_ * L_Theorem2Samples _ _ _ _ _ _ _ _ _ _) with (eps * eps / c * linear
    + noise * c * ln (odds / delta) + IZR d * eps * (net * ln (L * log / eps)))
    in enough by (unfold L_Theorem2Samples; field; lra).
  apply (Rmult_le_reg_l (rate * eps)); [now apply Rmult_lt_0_compat|]. rewrite Rmult_plus_distr_l.
  replace (rate * eps * (-1 * _)) with (- (eps * eps / c * n)) by (field; lra). lra.
Qed.
