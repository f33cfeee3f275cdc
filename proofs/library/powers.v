(* Real powers of nonnegative reals, and Young's inequality. *)
Require Export Proofs.library.reals.

Lemma power_zero p : L_Power 0 p = 0.
Proof. unfold L_Power. cases; lra. Qed.

Lemma power_exp x p : 0 < x -> L_Power x p = exp (p * ln x).
Proof. unfold L_Power. cases; lra. Qed.

Lemma power_positive x p : 0 < x -> 0 < L_Power x p.
Proof. intro. rewrite power_exp by easy. apply exp_pos. Qed.

Lemma power_nonnegative x p : 0 <= L_Power x p.
Proof. unfold L_Power. cases; [lra | apply Rlt_le, exp_pos]. Qed.

Lemma power_one x : 0 <= x -> L_Power x 1 = x.
Proof. intros [? | <-]; [now rewrite power_exp, Rmult_1_l, exp_ln | apply power_zero]. Qed.

Lemma power_plus x p q : L_Power x (p + q) = L_Power x p * L_Power x q.
Proof. unfold L_Power. cases; [ring | now rewrite <- exp_plus, Rmult_plus_distr_r]. Qed.

Lemma power_power x p q : 0 <= x -> L_Power (L_Power x p) q = L_Power x (p * q).
Proof.
  intros [? | <-]; [|now rewrite !power_zero].
  rewrite !(power_exp x), power_exp, ln_exp by auto using exp_pos. f_equal. ring.
Qed.

Lemma power_inverse x p q : 0 <= x -> p * q = 1 -> L_Power (L_Power x p) q = x.
Proof. intros ? inverse. now rewrite power_power, inverse, power_one. Qed.

Lemma power_mult x y p : 0 <= x -> 0 <= y -> L_Power (x * y) p = L_Power x p * L_Power y p.
Proof.
  intros [? | <-] [? | <-]; rewrite ?Rmult_0_l, ?Rmult_0_r, ?power_zero; try ring.
  now rewrite !power_exp, ln_mult, <- exp_plus, Rmult_plus_distr_l by nra.
Qed.

Lemma power_le x y p : 0 <= p -> 0 <= x <= y -> L_Power x p <= L_Power y p.
Proof.
  intros ? [[? | <-] ?]; [|rewrite power_zero; apply power_nonnegative].
  rewrite !power_exp by lra. now apply exp_le, Rmult_le_compat_l, ln_le.
Qed.

Lemma power_two x : 0 <= x -> L_Power x 2 = x * x.
Proof. intro. replace 2 with (1 + 1) by ring. now rewrite power_plus, power_one. Qed.

Lemma power_half x : 0 <= x -> L_Power x (1 / 2) = sqrt x.
Proof.
  intro. symmetry. apply sqrt_lem_1; [easy | apply power_nonnegative |].
  rewrite <- power_two by apply power_nonnegative. apply power_inverse; lra.
Qed.

Definition conjugates (p q : R) : Prop := 0 < p /\ 0 < q /\ 1 / p + 1 / q = 1.

Lemma young_inequality p q x y :
  conjugates p q -> 0 <= x -> 0 <= y -> x * y <= 1 / p * L_Power x p + 1 / q * L_Power y q.
Proof.
  intros (? & ? & ?) ? ?.
  assert (0 <= 1 / p /\ 0 <= 1 / q) as [] by (split; apply div_nonnegative; lra).
  assert (x * y = 0 \/ 0 < x /\ 0 < y) as [-> | []] by nra.
  { apply Rplus_le_le_0_compat; apply Rmult_le_pos; auto using power_nonnegative. }
  rewrite !power_exp by easy. replace (1 / q) with (1 - 1 / p) by lra.
  eapply Rle_trans; [right | apply exp_convex; lra]. replace (1 - 1 / p) with (1 / q) by lra.
  rewrite <- (exp_ln x), <- (exp_ln y), <- exp_plus, !ln_exp by easy. f_equal. field. lra.
Qed.
