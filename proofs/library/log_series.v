(* The series of ln ((1 + v) / (1 - v)), with its remainder. *)
Require Export Spec.lemmas.deviance Proofs.library.reals.

Lemma odd_power_value v i : (0 <= i)%Z -> L_OddPower v i = v * L_NaturalPower (v * v) i.
Proof.
  revert i. apply natural_ind; [|intros i ? IH]; unfold_once L_OddPower_def;
    [rewrite natural_power_zero | rewrite IH, natural_power_succ by easy]; ring.
Qed.

Local Ltac differentiate rules :=
  eapply (eq_ind _ (derivable_pt_lim _ _));
  [ repeat first [ rules | apply derivable_pt_lim_const | apply derivable_pt_lim_id
                 | apply derivable_pt_lim_minus | apply derivable_pt_lim_plus
                 | apply derivable_pt_lim_mult ] | cbv beta ].

Lemma odd_power_derivative v i : (0 <= i)%Z ->
  derivable_pt_lim (fun u => L_OddPower u i) v ((2 * IZR i + 1) * L_NaturalPower (v * v) i).
Proof.
  revert i. apply natural_ind; [|intros i ? IH];
    (eapply derivable_pt_lim_ext; [intro; symmetry; unfold_once L_OddPower_def; reflexivity|]).
  - differentiate fail. rewrite natural_power_zero. ring.
  - differentiate ltac:(exact IH). rewrite odd_power_value, natural_power_succ, plus_IZR by easy.
    ring.
Qed.

Definition log_remainder (i : Z) (v : R) : R := ln (1 + v) - ln (1 - v) - 2 * (v + L_OddSeries v i).

Lemma log_remainder_succ i v : (0 <= i)%Z ->
  log_remainder (i + 1) v = log_remainder i v - 2 / (2 * IZR i + 3) * L_OddPower v (i + 1).
Proof.
  intro count. pose proof (IZR_le _ _ count). unfold log_remainder. unfold_once L_OddSeries_def.
  rewrite plus_IZR. field. lra.
Qed.

Lemma log_remainder_derivative v i : -1 < v < 1 -> (0 <= i)%Z ->
  derivable_pt_lim (log_remainder i) v (2 / (1 - v * v) * L_NaturalPower (v * v) (i + 1)).
Proof.
  intro. revert i. apply natural_ind; [|intros i count IH].
  - eapply derivable_pt_lim_ext.
    { intro. symmetry. unfold log_remainder. unfold_once L_OddSeries_def. reflexivity. }
    differentiate ltac:(first [ apply derivable_pt_lim_ln; lra
                              | apply (derivable_pt_lim_comp (Rplus 1) ln)
                              | apply (derivable_pt_lim_comp (Rminus 1) ln) ]).
    rewrite natural_power_succ, natural_power_zero by easy. field. nra.
  - eapply derivable_pt_lim_ext; [intro; symmetry; now apply log_remainder_succ|].
    differentiate ltac:(first [exact IH | apply odd_power_derivative; lia]).
    rewrite (natural_power_succ _ (i + 1)), plus_IZR by lia. apply IZR_le in count. field. nra.
Qed.

Lemma log_remainder_zero i : (0 <= i)%Z -> log_remainder i 0 = 0.
Proof.
  revert i. apply natural_ind.
  - unfold log_remainder. unfold_once L_OddSeries_def. rewrite Rplus_0_r, Rminus_0_r. ring.
  - intros i ? IH. rewrite log_remainder_succ, IH, odd_power_value by lia. ring.
Qed.

(* Adding or subtracting the remainder leaves the next power increasing. *)
Lemma log_remainder_dominated i sign a b : (0 <= i)%Z -> -1 <= sign <= 1 ->
  -1 / 2 <= a -> a < b -> b <= 1 / 2 ->
  L_OddPower a (i + 1) + sign * log_remainder i a
  <= L_OddPower b (i + 1) + sign * log_remainder i b.
Proof.
  intros count ? ? ? ?.
  destruct (MVT_cor2 (fun u => L_OddPower u (i + 1) + sign * log_remainder i u)
    (fun u => (2 * IZR i + 3 + sign * (2 / (1 - u * u))) * L_NaturalPower (u * u) (i + 1)) a b)
    as (u & rise & ?); [easy | intros u ? |].
  - differentiate ltac:(first [ apply odd_power_derivative; lia
                              | apply log_remainder_derivative; [lra | easy] ]).
    rewrite plus_IZR. ring.
  - apply Rge_le, Rminus_ge. rewrite rise. apply Rle_ge. apply IZR_le in count.
    apply Rmult_le_pos; [apply Rmult_le_pos | lra]; [|rewrite natural_power_pow; apply pow_le; nra].
    assert (0 <= 2 / (1 - u * u) <= 2 / (3 / 4))
      by (split; [apply div_nonnegative | apply div_antitone]; nra).
    nra.
Qed.

Lemma log_remainder_bound i v : (0 <= i)%Z -> Rabs v <= 1 / 2 ->
  Rabs (log_remainder i v) <= Rabs (L_OddPower v i * v * v).
Proof.
  intros count small%abs_le_iff.
  replace (_ * v * v) with (L_OddPower v (i + 1)) by (unfold_once L_OddPower_def; ring).
  pose proof (log_remainder_zero i count) as zero.
  assert (L_OddPower 0 (i + 1) = 0) by (rewrite odd_power_value by lia; ring).
  pose proof (fun sign => log_remainder_dominated i sign v 0 count) as below.
  pose proof (fun sign => log_remainder_dominated i sign 0 v count) as above.
  destruct (Rtotal_order v 0) as [? | [-> | ?]].
  - pose proof (below 1). pose proof (below (-1)). cases; lra.
  - cases; lra.
  - pose proof (above 1). pose proof (above (-1)). cases; lra.
Qed.

Lemma log_ratio_series a b i v : 0 < a -> 0 < b -> v = (a - b) / (a + b) ->
  ln (a / b) = 2 * (v + L_OddSeries v i) + log_remainder i v.
Proof.
  intros ? ? value. assert (v * (a + b) = a - b) by (subst; field; lra).
  assert (0 < 1 - v) by nra. unfold log_remainder.
  replace (1 + v) with (a / b * (1 - v)) by (subst; field; lra).
  rewrite ln_mult by auto using Rdiv_lt_0_compat. ring.
Qed.
