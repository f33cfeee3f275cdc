(* Upper bounds on Rad(K, n) for the p-norms and the maximum norm. *)
Require Export Spec.lemmas.cube_rad Proofs.library.explicit_duals Proofs.library.rad.

Lemma root_value a b : 0 <= a -> 0 < b -> L_Root a b = sqrt (a / b).
Proof. intros. unfold L_Root. now rewrite Rmax_right by now apply div_nonnegative. Qed.

Lemma root_square a b : 0 <= a -> 0 < b -> b * (L_Root a b * L_Root a b) = a.
Proof. intros. rewrite root_value, sqrt_sqrt by auto using div_nonnegative. field. lra. Qed.

Lemma root_le a b r : 0 < b -> 0 <= r -> a <= b * (r * r) -> L_Root a b <= r.
Proof.
  intros. rewrite <- (sqrt_square r) by easy. apply sqrt_le_1_alt, Rmax_lub; [nra|].
  assert (a / b * b = a) by (field; lra). nra.
Qed.

Lemma root_times a b : 0 <= a -> 0 < b -> b * L_Root a b = sqrt a * sqrt b.
Proof.
  intros ? positive. rewrite root_value, sqrt_div by easy. rewrite <- (sqrt_sqrt b) at 1 by lra.
  apply sqrt_lt_R0 in positive. field. lra.
Qed.

Lemma conjugate_range p : 1 < p ->
  1 < L_Conjugate p /\ 1 / L_Conjugate p = 1 - 1 / p /\
  (p <= 2 -> 2 <= L_Conjugate p) /\ (2 <= p -> L_Conjugate p <= 2).
Proof.
  intro. assert (L_Conjugate p * (p - 1) = p) by (unfold L_Conjugate; field; lra).
  splits; [nra | unfold L_Conjugate; field; lra | nra ..].
Qed.

(* By comparing the q-norm with the Euclidean norm. *)
Lemma pnorm_rate N q d n : P_IsNorm N d -> 1 <= q -> (0 < d)%Z -> (0 < n)%Z ->
  (forall f, dual N d f = pnorm q d f) ->
  L_Rad N d n <= L_Root (L_Power (IZR d) (Rabs (2 / q - 1))) (IZR n).
Proof.
  intros norm ? width count value. assert (dimension : (0 <= d)%Z) by lia.
  apply rad_le; try easy. intros G unit. pose proof power_nonnegative.
  rewrite root_times, <- (power_half (L_Power _ _)), power_power by auto using IZR_le, IZR_lt.
  assert (1 / q * q = 1) by (field; lra). destruct (Rle_dec q 2).
  - rewrite <- (Rmult_1_r (L_Power _ _)), Rabs_pos_eq by (unfold Rdiv in *; nra).
    apply spread_euclidean; try (easy || lra || lia); intro; rewrite value.
    + replace (_ * (1 / 2)) with (1 / q - 1 / 2) by lra. apply power_mean_inequality; (easy || lra).
    + rewrite Rmult_1_l. apply pnorm_antitone. lra.
  - rewrite <- (Rmult_1_l (L_Power _ _)), Rabs_left1 by (unfold Rdiv in *; nra).
    apply spread_euclidean; try (easy || lra || lia); intro; rewrite value.
    + rewrite Rmult_1_l. apply pnorm_antitone. lra.
    + replace (_ * (1 / 2)) with (1 / 2 - 1 / q) by lra. apply power_mean_inequality; (easy || lra).
Qed.

Lemma linf_rate d n : (0 < d)%Z -> (0 < n)%Z -> L_Rad L_Linf d n <= L_Root (IZR d) (IZR n).
Proof.
  intros. rewrite <- (power_one (IZR d)) by (apply IZR_le; lia).
  replace 1 with (Rabs (2 / 1 - 1)) by (cases; lra).
  apply pnorm_rate; auto using linf_is_norm, Rle_refl.
  intro. now rewrite dual_linf, pnorm_one by lia.
Qed.
