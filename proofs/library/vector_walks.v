(* The mean norm of a signed sum of n rows, from the moments of its coordinates. *)
Require Export Proofs.library.walks.

Definition signed_rows (n : Z) (s : Z -> R) (G : Z -> Z -> R) (i : Z) : R :=
  signed n s (fun j => G j i).

Lemma mean_pnorm q d n G factor b : 1 <= q -> (0 <= n)%Z -> 0 <= factor -> 0 <= b ->
  (forall a, walk n a (fun x => L_Power (Rabs x) q) <= L_Power (factor * pnorm q n a) q) ->
  (forall j, (0 <= j < n)%Z -> pnorm q d (G j) <= b) ->
  signs n (fun s => pnorm q d (signed_rows n s G)) <= factor * b * L_Power (IZR n) (1 / q).
Proof.
  intros ? count ? ? moment short. pose proof (IZR_le _ _ count).
  assert (1 / q * q = 1) by (field; lra). assert (0 < 1 / q <= 1) by nra.
  eapply Rle_trans; [apply signs_power; auto using power_sum_nonnegative|].
  rewrite <- (power_inverse (factor * b) q (1 / q)), <- power_mult
    by (auto using power_nonnegative, Rmult_le_pos; lra).
  apply power_le; [lra | split; [auto using signs_nonnegative, power_sum_nonnegative|]].
  unfold power_sum. rewrite signs_sum, power_mult, Rmult_assoc by easy.
  apply Rle_trans with (L_Power factor q * sum d (fun i => power_sum q n (fun j => G j i))).
  - termwise i. rewrite <- pnorm_power, <- power_mult by (lra || apply pnorm_nonnegative).
    apply moment.
  - apply Rmult_le_compat_l; [apply power_nonnegative|]. unfold power_sum.
    rewrite sum_swap, Rmult_comm, <- sum_constant by easy. apply sum_le. intros j ?.
    fold (power_sum q d (G j)). rewrite <- pnorm_power by lra.
    apply power_le; [lra | auto using pnorm_nonnegative].
Qed.

Lemma mean_low_pnorm q d n G b : 1 <= q <= 2 -> (0 <= n)%Z -> 0 <= b ->
  (forall j, (0 <= j < n)%Z -> pnorm q d (G j) <= b) ->
  signs n (fun s => pnorm q d (signed_rows n s G)) <= b * L_Power (IZR n) (1 / q).
Proof.
  intros. rewrite <- (Rmult_1_l b). apply mean_pnorm; try (easy || lra). intro a.
  eapply Rle_trans; [apply walk_low_moment; lra|]. rewrite Rmult_1_l.
  apply power_le; [lra | split; [apply pnorm_nonnegative | apply pnorm_antitone; lra]].
Qed.

Lemma mean_high_pnorm q d n G : 2 <= q -> (0 < n)%Z ->
  (forall j, (0 <= j < n)%Z -> pnorm q d (G j) <= 1) ->
  signs n (fun s => pnorm q d (signed_rows n s G))
  <= L_Power 2 (1 / q) * sqrt (q / exp 1) * sqrt (IZR n).
Proof.
  intros ? count ?. pose proof (IZR_lt _ _ count).
  pose proof power_nonnegative. pose proof sqrt_pos. pose proof pnorm_nonnegative.
  replace (sqrt (IZR n)) with (L_Power (IZR n) (1 / 2 - 1 / q) * 1 * L_Power (IZR n) (1 / q))
    by (rewrite Rmult_1_r, <- power_plus, <- power_half by lra; f_equal; ring).
  rewrite <- !Rmult_assoc. apply mean_pnorm; auto using Rmult_le_pos with zarith; try lra.
  intro a. eapply Rle_trans; [apply walk_moment; lra|].
  rewrite !Rmult_assoc, (power_mult (L_Power 2 _)), power_inverse
    by (auto using Rmult_le_pos; (lra || field; lra)).
  apply Rmult_le_compat_l, power_le; [lra | lra | split; [now apply Rmult_le_pos|]].
  apply Rmult_le_compat_l, power_mean_inequality; (easy || lra).
Qed.

Lemma mean_maximum d n G (top : (Z -> R) -> R) : (0 < d)%Z -> (0 < n)%Z ->
  (forall f, exists i, (0 <= i < d)%Z /\ top f <= Rabs (f i)) ->
  (forall j i, (0 <= j < n)%Z -> (0 <= i < d)%Z -> Rabs (G j i) <= 1) ->
  signs n (fun s => top (signed_rows n s G)) <= IZR n * sqrt (2 * ln (2 * IZR d) / IZR n).
Proof.
  intros width count attained small. pose proof (IZR_lt _ _ count).
  assert (1 <= IZR d) by (apply IZR_le; lia). set (entropy := ln (2 * IZR d)).
  assert (0 < entropy) by (rewrite <- ln_1; apply ln_increasing; lra).
  assert (0 < 2 * entropy / IZR n) by (apply Rdiv_lt_0_compat; lra).
  set (l := sqrt _). assert (0 < l) by now apply sqrt_lt_R0.
  assert (rate : l * l * IZR n = 2 * entropy) by (unfold l; rewrite sqrt_sqrt by lra; field; lra).
  set (average := signs n _).
  assert (tangent : exp (2 * entropy) * (1 - 2 * entropy + l * average) <= exp (2 * entropy) * 1).
  2: { apply Rmult_le_reg_l in tangent; [nra | apply exp_pos]. }
  apply Rle_trans with (sum d (fun i => walk n (fun j => G j i) (fun x => exp (l * Rabs x)))).
  - unfold average, walk. rewrite <- signs_scale, <- (signs_constant n (1 - _)), <- signs_plus.
    rewrite <- signs_scale, <- signs_sum. apply signs_le. intros s _.
    destruct (attained (signed_rows n s G)) as (i & ? & below).
    eapply Rle_trans; [|apply term_le_sum; [intros; apply Rlt_le, exp_pos | eassumption]].
    eapply Rle_trans; [|apply exp_le, Rmult_le_compat_l, below; lra].
    eapply Rle_trans; [|apply (exp_tangent (2 * entropy))]. lra.
  - replace (exp (2 * entropy) * 1) with (IZR d * (2 * exp entropy)).
    2: { rewrite (double entropy), exp_plus. unfold entropy. rewrite exp_ln; lra. }
    rewrite <- sum_constant by lia. apply sum_le. intros i ?.
    eapply Rle_trans; [apply walk_exp_abs | apply Rmult_le_compat_l, exp_le; [lra|]].
    enough (power_sum 2 n (fun j => G j i) <= IZR n * 1) by nra.
    rewrite <- sum_constant by lia. apply sum_le. intros. rewrite <- (power_of_one 2).
    apply power_le; [lra | auto using Rabs_pos].
Qed.
