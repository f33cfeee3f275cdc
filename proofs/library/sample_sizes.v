(* What a sample of at least Theorem 2's size gives to each step of section 6.3. *)
Require Export Spec.definitions.sample_sizes.
Require Import Proofs.library.logarithms.

Lemma theorem_2_samples_parts d n L c eps delta net rad noise inverse :
  1 <= inverse -> L_Theorem2Samples (IZR d) L c eps delta net 3 (rad * inverse) noise 4 <= n ->
  (0 <= d)%Z -> 0 < eps -> eps <= L -> eps <= c -> 0 < delta < 1 ->
  12 <= net -> 1 <= rad -> 8 <= noise ->
  inverse <= n /\ ln (4 / delta) * (c * c * 8 / (eps * eps)) <= n /\
  L_Theorem2Samples (IZR d) L c eps delta 12 3 1 8 4 <= n.
Proof.
  unfold L_Theorem2Samples. intros ? enough dimension%IZR_le. intros.
  assert (noise_unit : 0 <= ln (4 / delta) * (c * c / (eps * eps))).
  { apply Rmult_le_pos; [apply ln_ratio_nonnegative; lra|].
    apply div_nonnegative; [apply Rle_0_sqr | now apply Rmult_lt_0_compat]. }
  assert (net_unit : 0 <= ln (L * 3 / eps) * (c * IZR d / eps)).
  { apply Rmult_le_pos; [apply ln_ratio_nonnegative | apply div_nonnegative; [apply Rmult_le_pos|]];
      lra. }
  pose proof (Rmult_le_compat_l _ 8 noise noise_unit).
  pose proof (Rmult_le_compat_l _ 12 net net_unit).
  pose proof (Rmult_le_compat_l inverse 1 rad). lra.
Qed.

Lemma margin_small scale c n eps delta :
  ln (4 / delta) * (c * c * 8 / (eps * eps)) <= n ->
  0 <= scale <= c -> 0 < n -> 0 < eps -> 0 < delta < 1 ->
  scale * sqrt (Rmax 0 (8 * ln (1 / (delta / 2)) / n)) <= eps.
Proof.
  intros enough ? ? ? ?. replace (1 / (delta / 2)) with (2 / delta) by (field; lra).
  pose proof (ln_ratio_nonnegative 2 delta ltac:(lra)).
  pose proof (ln_ratio_le 2 4 delta ltac:(lra) ltac:(lra)).
  assert (positive : 0 <= 8 * ln (2 / delta) / n) by (apply div_nonnegative; lra).
  rewrite Rmax_right by easy. apply Rsqr_incr_0_var; [|lra]. rewrite Rsqr_mult, Rsqr_sqrt by easy.
  apply Rle_trans with (c² * (8 * ln (4 / delta) / n)).
  - apply Rmult_le_compat; [apply Rle_0_sqr | easy | apply Rsqr_incr_1; lra |].
    apply Rmult_le_compat_r; [now apply Rlt_le, Rinv_0_lt_compat | lra].
  - apply (Rmult_le_compat_l (eps² / n)) in enough;
      [|now apply div_nonnegative; [apply Rle_0_sqr|]].
    eapply Rle_trans; [|eapply Rle_trans; [exact enough|]]; right; unfold Rsqr; field; lra.
Qed.
