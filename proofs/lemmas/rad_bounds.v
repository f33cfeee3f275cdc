(* Rad(K, n) for the four kinds of norm: rates, embedded cubes and exact values. *)
Require Import Proofs.lemmas.cube_rad Proofs.library.cube_embeddings.

Theorem L1_Rate : Goal_L1_Rate.
Proof.
  intros d ?. assert (1 <= IZR d) by (apply IZR_le; lia).
  assert (0 <= L_L1Rate d)
    by (pose proof (ln_le 1 (2 * IZR d)); rewrite ln_1 in *; unfold L_L1Rate; lra).
  split; [easy|]. intros n ?. apply rad_le; auto using l1_is_norm with zarith. intros G unit.
  rewrite root_value by auto using IZR_lt. apply mean_maximum; auto using dual_l1_attained.
  intros j i ? ?. eapply Rle_trans; [apply (coord_le_dual_l1 d) | apply unit]; easy.
Qed.

Theorem Linf_Rate : Goal_Linf_Rate.
Proof. intros d ?. split; auto using IZR_le, linf_rate with zarith. Qed.

Theorem Lp_Rate : Goal_Lp_Rate.
Proof.
  intros d p ? proper. split; [apply power_nonnegative|]. intros n ?. unfold L_LpRate.
  destruct (conjugate_range p proper) as (? & ? & _).
  replace (1 + _) with (2 / L_Conjugate p - 1) by lra.
  apply pnorm_rate; auto using lp_is_norm, dual_lp, Rlt_le with zarith.
Qed.

Theorem L2_Rate : Goal_L2_Rate.
Proof.
  intros d width. rewrite l2_is_lp. replace 1 with (L_LpRate 2 d); [apply Lp_Rate; (easy || lra)|].
  unfold L_LpRate. replace (1 + _) with 0 by field.
  now rewrite Rabs_R0, power_exp, Rmult_0_l, exp_0 by now apply IZR_lt.
Qed.

Theorem Lp_MomentRate : Goal_Lp_MomentRate.
Proof.
  intros d p ? proper ?. destruct (conjugate_range p proper) as (_ & _ & large & _).
  specialize (large ltac:(easy)). assert (dimension : (0 <= d)%Z) by lia.
  pose proof (fun f => dual_lp p d f proper dimension) as value. set (q := L_Conjugate p) in *.
  assert (0 <= q / exp 1) by (apply div_nonnegative; [lra | apply exp_pos]).
  replace (L_MomentRate q) with (L_Power 2 (1 / q) * L_Power 2 (1 / q) * (q / exp 1))
    by (rewrite <- power_mult by lra; replace (2 * 2) with 4 by ring; unfold L_MomentRate; lra).
  pose proof power_nonnegative. split; [auto using Rmult_le_pos|]. intros n ?.
  apply rad_le; auto using lp_is_norm. intros G unit.
  rewrite root_times, sqrt_mult, sqrt_square by auto using Rmult_le_pos, IZR_lt.
  unfold spread. erewrite signs_ext by (intro; apply value). apply mean_high_pnorm; try easy.
  intros. rewrite <- value. auto.
Qed.

Theorem L1_Cube : Goal_L1_Cube.
Proof.
  intros d k ? ?. split; [split; [easy | lra]|]. intros n ?. rewrite Rmult_1_l.
  replace k with (-1 + k + 1)%Z by ring. apply l1_embeds; lia.
Qed.

Theorem Linf_Cube : Goal_Linf_Cube.
Proof. intros d ?. split; [split; [easy | lra] | intros; lra]. Qed.

Theorem Lp_Cube : Goal_Lp_Cube.
Proof.
  intros d p ? ?. split; [split; [easy | apply power_nonnegative]|]. intros.
  apply lp_embeds; auto with zarith.
Qed.

Lemma inverse_root_two n : (0 < n)%Z -> L_InverseRoot n 2 = L_Root 1 (IZR n).
Proof.
  intros ?%IZR_lt. rewrite root_value by lra. apply power_half, div_nonnegative; lra.
Qed.

Theorem L2_Cube : Goal_L2_Cube.
Proof. intros d ?. rewrite l2_is_lp, <- inverse_root_two by easy. apply Lp_Cube; (easy || lra). Qed.

Theorem Rad_Range : Goal_Rad_Range.
Proof.
  intros N d n. cbv zeta. intro defined. unpack defined.
  auto using rad_le_one, line_embeds with zarith.
Qed.

Theorem Rad_Line : Goal_Rad_Line.
Proof.
  intros N n ((_ & ?) & norm). apply Rle_antisym; [now apply line_embeds|].
  apply (rad_isometry _ _ _ _ (fun _ _ => dual N 1 (fun _ => 1))); try easy; [apply linf_is_norm|].
  intro f. rewrite dual_linf, (sum_single 1 _ 0), signed_rows_one, Rabs_mult by lia.
  rewrite (Rabs_pos_eq (dual _ _ _)) by now apply dual_at_least_zero.
  symmetry. apply dual_multiple; try easy. intros i ?. replace i with 0%Z by lia. ring.
Qed.

Theorem L1_Plane : Goal_L1_Plane.
Proof.
  intros n ?. apply Rle_antisym.
  - apply (l1_embeds 2 1); try easy. now do 2 unfold_once L_SampleCount_def.
  - apply (rad_isometry _ _ _ _ (fun l i => if decide (l * i = 1)%Z then - (1 / 2) else 1 / 2));
      auto using l1_is_norm, linf_is_norm with zarith.
    assert (two : forall f, sum 2 f = f 0%Z + f 1%Z)
      by (intro; now rewrite (sum_succ 1), (sum_single 1 _ 0) by lia).
    intro f. unfold signed_rows, signed. rewrite dual_linf, !two by easy.
    transitivity (Rmax (Rabs (f 0%Z)) (Rabs (f 1%Z))).
    + repeat (destruct (decide _); try lia). cases; lra.
    + apply Rle_antisym; [apply Rmax_lub; now apply coord_le_dual_l1|].
      destruct (dual_l1_attained 2 f) as (i & ? & top); [easy|]. eapply Rle_trans; [apply top|].
      assert (i = 0 \/ i = 1)%Z as [-> | ->] by lia; [apply Rmax_l | apply Rmax_r].
Qed.

Theorem Lp_Few : Goal_Lp_Few.
Proof.
  intros d n p count ? ?. assert (proper : 1 < p) by lra. assert (dimension : (0 <= d)%Z) by lia.
  apply Rle_antisym.
  - destruct (conjugate_range p proper) as (? & exponent & _ & ?). pose proof (IZR_lt _ _ count).
    apply rad_le; auto using lp_is_norm. intros G unit. unfold spread.
    erewrite signs_ext by (intro; now apply dual_lp).
    eapply Rle_trans; [apply mean_low_pnorm with (b := 1); try (lra || lia) | right].
    + intros. rewrite <- dual_lp by easy. auto.
    + unfold L_InverseRoot. replace (1 / IZR n) with (/ IZR n) by lra.
      rewrite exponent, !power_exp, ln_Rinv by auto using Rinv_0_lt_compat.
      rewrite <- (exp_ln (IZR n)) at 2 by easy. rewrite Rmult_1_l, <- exp_plus. f_equal. ring.
  - eapply Rle_trans; [|now apply (lp_embeds p d n)]. rewrite Cube_Few by lia. lra.
Qed.

Theorem L2_Few : Goal_L2_Few.
Proof.
  intros d n ? ?. rewrite l2_is_lp, Lp_Few, inverse_root_two by (easy || lra). reflexivity.
Qed.
