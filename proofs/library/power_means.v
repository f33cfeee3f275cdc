(* Concavity of small powers, and how the p-norms compare. *)
Require Export Proofs.library.lp_norms.

Lemma power_of_one p : L_Power 1 p = 1.
Proof. now rewrite power_exp, ln_1, Rmult_0_r, exp_0 by lra. Qed.

Lemma power_tangent r x m : 0 < r <= 1 -> 0 <= x -> 0 < m ->
  L_Power x r <= L_Power m r * (r * (x / m) + (1 - r)).
Proof.
  intros. replace x with (m * (x / m)) at 1 by (field; lra).
  assert (ratio : 0 <= x / m) by now apply div_nonnegative.
  rewrite power_mult by lra. apply Rmult_le_compat_l; [apply power_nonnegative|].
  destruct ratio as [? | <-]; [|rewrite power_zero; lra].
  pose proof (exp_convex r (ln (x / m)) 0 ltac:(lra)) as chord.
  rewrite Rmult_0_r, Rplus_0_r, exp_ln, exp_0 in chord by easy. rewrite power_exp; lra.
Qed.

Lemma power_midpoint r x y : 0 < r <= 1 -> 0 <= x -> 0 <= y ->
  (L_Power x r + L_Power y r) / 2 <= L_Power ((x + y) / 2) r.
Proof.
  intros. assert (x = 0 /\ y = 0 \/ 0 < (x + y) / 2) as [[-> ->] | ?] by lra.
  - rewrite power_zero. pose proof (power_nonnegative ((0 + 0) / 2) r). lra.
  - eapply Rle_trans.
    + apply Rmult_le_compat_r; [lra|].
      apply Rplus_le_compat; now apply (power_tangent r _ ((x + y) / 2)).
    + right. field. lra.
Qed.

Lemma power_le_exp scale q x : 0 < scale -> 0 < q -> 0 <= x ->
  L_Power x q <= exp (q * (ln scale - 1)) * exp (q / scale * x).
Proof.
  intros ? ? ?. rewrite <- exp_plus. unfold L_Power. cases; [apply Rlt_le, exp_pos | apply exp_le].
  pose proof (exp_ineq1_le (ln x + - ln scale)) as tangent.
  rewrite exp_plus, exp_Ropp, !exp_ln in tangent by lra.
  apply (Rmult_le_compat_l q) in tangent; lra.
Qed.

Lemma pnorm_one n f : pnorm 1 n f = sum n (fun i => Rabs (f i)).
Proof.
  unfold pnorm. replace (1 / 1) with 1 by field. rewrite power_one by apply power_sum_nonnegative.
  apply sum_ext. intros. apply power_one, Rabs_pos.
Qed.

Lemma pnorm_at_most p n f b : 0 < p -> 0 <= b -> power_sum p n f <= L_Power b p -> pnorm p n f <= b.
Proof.
  intros. rewrite <- (power_inverse b p (1 / p)) by (easy || field; lra).
  apply power_le; [apply div_nonnegative; lra | auto using power_sum_nonnegative].
Qed.

Lemma pnorm_antitone p q n f : 0 < p <= q -> pnorm q n f <= pnorm p n f.
Proof.
  intro. apply pnorm_at_most; [lra | apply pnorm_nonnegative |].
  replace q with (p + (q - p)) by ring. rewrite power_plus, pnorm_power by lra.
  unfold power_sum. termwise i. rewrite power_plus.
  apply Rmult_le_compat_l; [apply power_nonnegative|].
  apply power_le; [lra | split; [apply Rabs_pos | now apply term_le_pnorm]].
Qed.

Lemma power_mean_inequality p q n f : 0 < p <= q -> (0 < n)%Z ->
  pnorm p n f <= L_Power (IZR n) (1 / p - 1 / q) * pnorm q n f.
Proof.
  intros (? & [? | <-]) count; pose proof (IZR_lt _ _ count).
  2: { rewrite power_exp, Rminus_diag_eq, Rmult_0_l, exp_0 by easy. lra. }
  apply pnorm_at_most; [easy | apply Rmult_le_pos; apply power_nonnegative |].
  rewrite power_mult by apply power_nonnegative.
  eapply Rle_trans; [|eapply Rle_trans];
    [|apply (hoelder_inequality (q / (q - p)) (q / p) n (fun _ => 1)
               (fun i => L_Power (Rabs (f i)) p))|].
  - apply sum_le. intros. rewrite Rabs_R1, Rmult_1_l. apply Rle_abs.
  - repeat split; [apply Rdiv_lt_0_compat; lra .. | field; lra].
  - right. unfold pnorm. rewrite !power_power by (lra || apply power_sum_nonnegative).
    unfold power_sum. f_equal; f_equal; try (field; lra).
    + rewrite sum_constant, Rabs_R1, power_of_one by lia. ring.
    + termwise i. rewrite Rabs_pos_eq, power_power by auto using power_nonnegative, Rabs_pos.
      f_equal. field. lra.
Qed.
