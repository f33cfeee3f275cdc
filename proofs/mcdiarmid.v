(* McDiarmid's inequality: one tail, both tails, and an instance. *)
Require Import Spec.mcdiarmid Proofs.library.bounded_differences Proofs.library.coin.

Theorem Deviation_Value : Goal_Deviation_Value.
Proof. easy. Qed.

Theorem Mcdiarmid_Upper : Goal_Mcdiarmid_Upper.
Proof. intros p h n c t **. rewrite expectation_expect. now apply differences_tail. Qed.

Lemma both_tails p h n c t : (0 < n)%Z -> 0 < c -> 0 <= t -> P_Distribution p ->
  P_BoundedDifferences h (len p) n c ->
  L_McdiarmidChance p h n t <= 2 * exp (-2 * t * t / (c * c * IZR n)).
Proof.
  intros count positive radius distribution close. assert (natural : (0 <= n)%Z) by lia.
  pose proof (fun h => Mcdiarmid_Upper p h n c t count positive radius distribution) as upper.
  rewrite double. eapply Rle_trans;
    [|apply Rplus_le_compat; [apply (upper h close) | apply (upper (fun S => -1 * h S))]].
  - eapply Rle_trans; [|apply (probability_or distribution natural)].
    apply (probability_le distribution natural). intros S _ _.
    unfold L_Exceeds, P_ExceedsAt, L_Deviation, L_DeviationAt, L_ValueOn.
    rewrite !expectation_expect, expect_scale. cases; lra.
  - intros S T j **. eapply Rle_trans; [|now apply (close S T j)]. unfold L_ValueOn. cases; lra.
Qed.

Theorem Mcdiarmid_Best : Goal_Mcdiarmid_Best.
Proof.
  intros p h n c delta constant proved premises. unpack premises. red in proved.
  assert (0 < IZR n) by now apply IZR_lt.
  assert (odds : 1 <= 2 / delta) by (replace 1 with (2 / 2) by lra; apply div_antitone; lra).
  assert (0 <= ln (2 / delta)) by (rewrite <- ln_1; apply ln_le; lra).
  unfold P_Mcdiarmid, L_McdiarmidRadius. set (square := constant * _ * _).
  assert (0 <= square) by (repeat apply Rmult_le_pos; lra). rewrite Rmax_right by easy.
  eapply Rle_trans; [apply (both_tails p h n c); auto using Rmult_le_pos, Rlt_le, sqrt_pos|].
  replace (-2 * _ * _ / _) with (-2 * (sqrt square * sqrt square) / IZR n) by (field; lra).
  rewrite sqrt_sqrt by easy. apply Rle_trans with (2 * exp (- ln (2 / delta))).
  - apply Rmult_le_compat_l, exp_le; [lra|].
    replace (-2 * square / IZR n) with (-2 * constant * ln (2 / delta));
      [nra | unfold square; field; lra].
  - rewrite exp_Ropp, exp_ln by lra. right. field. lra.
Qed.

Theorem Mcdiarmid_Printed : Goal_Mcdiarmid_Printed.
Proof. intros p h n c delta constant ->. apply Mcdiarmid_Best, Rle_refl. Qed.

(* One toss of a fair coin is always 1/2 away from its mean. *)
Theorem Mcdiarmid_Instance : Goal_Mcdiarmid_Instance.
Proof.
  exists coin, (fun S => indicator (S = [0%Z])), 1%Z, 1, (1 / 2). split.
  - unfold P_McdiarmidPremises. splits; auto using coin_distribution with zarith; try lra.
    intros S T **. unfold L_ValueOn, indicator. cases; lra.
  - unfold P_Mcdiarmid, L_McdiarmidChance, L_McdiarmidRadius.
    rewrite !Rmult_0_l, Rmax_left, sqrt_0, probability_expect, expectation_expect by lra.
    rewrite !(expect_succ _ 0), !expect_empty, !coin_mean by easy.
    unfold L_Exceeds, P_ExceedsAt, L_Deviation, L_DeviationAt, L_ValueOn, indicator. cbn [app].
    destruct (decide ([0%Z] = [0%Z])), (decide ([1%Z] = [0%Z])); try easy.
    rewrite Rabs_pos_eq, Rabs_left by lra. cases; lra.
Qed.
