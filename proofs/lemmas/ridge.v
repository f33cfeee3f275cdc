(* The loss of a row of data. Its profile is the largest of its lines, and all follows from that. *)
Require Import Spec.lemmas.ridge Proofs.library.convexity Proofs.library.huber.
Require Import Proofs.library.logarithms.

Theorem Softplus_Stable : Goal_Softplus_Stable.
Proof.
  intro r. unfold L_Softplus. pose proof (exp_pos r). pose proof (exp_pos (- r)).
  assert (ln (1 + exp r) = r + ln (1 + exp (- r))).
  { rewrite <- (ln_exp r) at 2. rewrite <- ln_mult, exp_Ropp by lra. f_equal. field. lra. }
  unfold Rdiv. rewrite Rmult_1_l, <- exp_Ropp. cases; rewrite ?Ropp_involutive; lra.
Qed.

Lemma logistic_shares r : let E := 1 + exp r in
  0 < exp r / E /\ 0 < 1 / E /\ exp r / E + 1 / E = 1 /\
  ln (exp r / E) = r - ln E /\ ln (1 / E) = - ln E.
Proof.
  cbv zeta. pose proof (exp_pos r). rewrite !ln_quotient, ln_exp, ln_1 by lra.
  splits; try apply Rdiv_lt_0_compat; try lra. field. lra.
Qed.

Definition tilt shape low high u : Prop :=
  low <= u <= high /\ (shape <> 0%Z -> shape <> 1%Z -> 0 < u < 1).

Lemma line_le_profile shape low high u r : P_ProfileSlopes shape low high ->
  tilt shape low high u -> L_Intercept shape u + u * r <= L_Profile shape low high r.
Proof.
  intros slopes (range & inside). unpack slopes. unfold L_Intercept, L_Profile. cbv zeta.
  replace (1 + -1 * u) with (1 - u) by ring.
  destruct (decide (shape = 0%Z)); [|destruct (decide (shape = 1%Z))].
  - cases; destruct (Rle_dec 0 r); nra.
  - assert (high + low = 0) by tauto.
    pose proof (line_le_huber u r high ltac:(cases; lra)). lra.
  - destruct (logistic_shares r) as (heads & tails & ? & ln_heads & ln_tails).
    destruct inside; [easy .. |]. unfold L_Softplus.
    pose proof (ln_tangent _ u heads ltac:(lra)) as first.
    pose proof (ln_tangent _ (1 - u) tails ltac:(lra)) as second.
    rewrite ln_heads in first. rewrite ln_tails in second. lra.
Qed.

Lemma profile_attained shape low high r : P_ProfileSlopes shape low high ->
  exists u, tilt shape low high u /\ L_Profile shape low high r = L_Intercept shape u + u * r.
Proof.
  intro slopes. unpack slopes. unfold tilt, L_Intercept, L_Profile. cbv zeta.
  destruct (decide (shape = 0%Z)); [|destruct (decide (shape = 1%Z))].
  - cases; [exists low | exists high]; splits; (lra || easy).
  - assert (high + low = 0) by tauto.
    exists (L_Clamp r high). unfold L_Huber. cbv zeta.
    destruct (clamp_cases r high) as [[? ->] | [[? ->] | [? ->]]]; splits; (lra || easy).
  - assert (low = 0 /\ high = 1) as (-> & ->) by tauto.
    destruct (logistic_shares r) as (? & ? & ? & ln_heads & ln_tails).
    exists (exp r / (1 + exp r)). splits; [lra .. |]. unfold L_Softplus.
    replace (1 + -1 * (exp r / (1 + exp r))) with (1 / (1 + exp r)) by lra.
    rewrite ln_heads, ln_tails. replace (1 / (1 + exp r)) with (1 - exp r / (1 + exp r)); lra.
Qed.

Theorem Profile_Nonnegative : Goal_Profile_Nonnegative.
Proof.
  intros shape low high r slopes. unpack slopes. unfold L_Profile. cbv zeta.
  destruct (decide (shape = 0%Z)); [|destruct (decide (shape = 1%Z))].
  - cases; destruct (Rle_dec 0 r); nra.
  - now apply huber_nonnegative.
  - unfold L_Softplus. pose proof (exp_pos r). rewrite <- ln_1. left. apply ln_increasing; lra.
Qed.

Lemma ridge_value shape low high radius a y x :
  L_At (L_Ridge shape low high radius a y) x = L_Profile shape low high (y - radius * L_Dot a x).
Proof. unfold L_At, L_Ridge, L_RidgeAt. f_equal; ring. Qed.

Theorem Ridge_Minorized : Goal_Ridge_Minorized.
Proof.
  intros shape d low high radius y u height a slope tilted x _. unpack tilted. subst slope.
  unfold L_Affine. rewrite ridge_value, dot_scaled_l.
  eapply Rle_trans; [|apply (line_le_profile shape low high u)]; [lra | easy |].
  split; [lra | tauto].
Qed.

Theorem Ridge_Admissible : Goal_Ridge_Admissible.
Proof.
  intros shape d low high radius y reach L0 c0 a N M limited L c ? ?. unpack limited.
  assert (dual : P_DualPair N M d) by assumption. assert (size_a : len a = d) by easy.
  assert (slopes : P_ProfileSlopes shape low high) by assumption.
  assert (reaches : forall x, len x = d -> Rabs (radius * L_Dot a x) <= reach * L_At N x).
  { intros x size_x. pose proof (dual_bound_abs dual a x size_a size_x).
    pose proof (Rabs_pos radius). rewrite Rabs_mult.
    replace reach with (Rabs radius * L_At M a) by lra. nra. }
  assert (0 <= reach).
  { pose proof (dual_nonnegative dual a size_a). pose proof (Rabs_pos radius). nra. }
  apply (admissible_of_subgradients _ _ _ _ _ (dual_is_norm dual)); intros x inside;
    destruct (profile_attained _ _ _ (y - radius * L_Dot a x) slopes) as (u & tilted & touches);
    pose proof (fun r => line_le_profile _ _ _ u r slopes tilted) as below.
  - exists (L_Scaled (- (u * radius)) a). splits; [size | |]; intros v size_v.
    + rewrite !ridge_value, dot_scaled_l, dot_minus by lia.
      specialize (below (y - radius * L_Dot a v)). lra.
    + pose proof (norm_nonnegative (dual_is_norm dual) v size_v).
      apply Rle_trans with (Rmax high (-1 * low) * (reach * L_At N v)).
      * rewrite dot_scaled_l. apply Rle_trans with (Rabs u * Rabs (radius * L_Dot a v)).
        { rewrite <- Rabs_mult. cases; lra. }
        apply Rmult_le_compat; auto using Rabs_pos. destruct tilted. cases; lra.
      * rewrite <- Rmult_assoc. apply Rmult_le_compat_r; lra.
  - rewrite ridge_value. pose proof (Profile_Nonnegative _ _ _ (y - radius * L_Dot a x) slopes).
    pose proof (reaches x (ball_len inside)) as near. pose proof (ball_norm inside).
    assert (- reach <= radius * L_Dot a x <= reach) by (revert near; cases; nra).
    pose proof (below (y + -1 * reach)). pose proof (below (reach + y)).
    destruct (Rle_dec 0 u); nra.
Qed.
