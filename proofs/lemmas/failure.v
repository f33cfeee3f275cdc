(* Both sides of the probability of failure, and Hoeffding's inequality for a low average. *)
Require Import Spec.lemmas.failure.
Require Import Proofs.library.failure Proofs.library.chernoff Proofs.library.hoeffding.

Lemma failure_complement P n slack excess :
  L_Failure P n slack excess = 1 - L_SuccessRate P n slack excess.
Proof. unfold L_Failure. ring. Qed.

Theorem Failure_Range : Goal_Failure_Range.
Proof.
  intros P n slack excess. cbv zeta. intros ((count & convex) & _).
  rewrite failure_complement, (failure_chance convex count).
  split; apply probability_range; auto using convex_distribution with zarith.
Qed.

Theorem Failure_Trivial : Goal_Failure_Trivial.
Proof.
  intros P n slack excess ((? & ?) & (? & ?) & ?).
  rewrite failure_complement, success_certain by assumption. ring.
Qed.

Theorem Failure_AtPoint : Goal_Failure_AtPoint.
Proof.
  intros P n slack excess x ((? & ?) & (? & ?) & _). unfold L_LowAverage.
  rewrite failure_complement, Rmult_comm. now apply failure_at_point.
Qed.

Lemma charges_sum P n slack excess Y k :
  L_ChargesUpto P n slack excess Y k = sum k (fun j => L_Charge P n slack excess (get Y j)).
Proof. by_recursion k L_ChargesUpto_def. Qed.

Theorem Failure_Net : Goal_Failure_Net.
Proof.
  intros P n Y r blur slack excess (((blurred & steep) & (count & convex) & _) & net).
  pose proof (convex_distribution convex). rewrite failure_complement, charges_sum.
  eapply Rle_trans; [apply (failure_by_net convex count (fun _ => False)
    (fun y S => excess + -1 * blur < L_Excess P y /\ L_EmpiricalExcess P S y <= blur + slack)
    Y r _ _ net)|].
  - intros S x y (sample & in_x & ?)%near_erm_parts ? in_y near%(Rmult_le_compat_l _ _ _ steep) _.
    pose proof (excess_lipschitz convex x y in_x in_y).
    pose proof (empirical_excess_lipschitz convex S x y sample in_x in_y). lra.
  - rewrite probability_never, Rplus_0_l by auto with zarith. termwise j. unfold L_Charge. cases.
    + unfold L_LowAverage. rewrite (Rmult_comm _ (IZR n)), <- low_excess_tail by easy.
      apply probability_le; [easy | lia | tauto].
    + right. apply probability_never; [easy | lia | tauto].
Qed.

Theorem LowAverage_Hoeffding : Goal_LowAverage_Hoeffding.
Proof.
  intros p v n reach slack spans. unpack spans. rewrite exp_reciprocal.
  set (gap := Rmax _ _). set (s := - (gap / (reach * reach))).
  assert (0 <= gap / (reach * reach)) by (apply div_nonnegative; [apply Rmax_l | nra]).
  eapply Rle_trans; [apply (chernoff_bound p v n _ s (slack * IZR n)
    (s * L_Dot p v + s * s * (2 * reach * (2 * reach)) / 8)); [easy | lia | ..]|].
  - rewrite exp_plus, dot_mean. eapply Rle_trans; [right | apply Rmult_le_compat_l;
      [apply Rlt_le, exp_pos | apply (hoeffding_lemma p (L_Coord v) (-1 * reach)); [easy | lra |]]].
    + rewrite <- mean_scale. apply mean_ext. intros. rewrite <- exp_plus. f_equal. ring.
    + intros z ?. pose proof (within_at v (-1 * reach) reach z ltac:(easy) ltac:(lia)). lra.
  - intros S low. apply Rmult_le_compat_neg_l; [unfold s; lra | exact low].
  - right. f_equal. unfold L_HoeffdingRate, s, gap. cases; field; lra.
Qed.

Theorem LowAverage_Nonnegative : Goal_LowAverage_Nonnegative.
Proof. intros p v n slack ? ?. apply probability_range; [easy | lia]. Qed.
