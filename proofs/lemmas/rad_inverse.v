(* Both sides of the inverse of Rad(K, n). *)
Require Import Spec.lemmas.rad_inverse Proofs.library.rad_rates.
Require Import Proofs.definitions.rademacher Proofs.rad_monotone Proofs.lemmas.cube_rad.

Lemma inverse_attained N d t : P_InverseDefined N d t ->
  exists n, ((0 < n)%Z /\ IZR n <= L_RadInverse N d t) /\ L_Rad N d n < t.
Proof. intros ((? & ?) & ?). now apply RadInverse_Least, Rle_refl. Qed.

Theorem Inverse_Above : Goal_Inverse_Above.
Proof.
  intros N d n t (defined & reaches).
  destruct (inverse_attained N d t defined) as (k & (? & ?) & ?).
  apply Rle_trans with (IZR k); [apply IZR_le | easy].
  destruct reaches as [-> | (_ & reaches)]; [lia|].
  destruct (Z_le_gt_dec k n) as [?%IZR_le | ?]; [|lia]. unpack defined.
  enough (L_Rad N d n < t) by lra. apply RadMonotone_Inverse; try easy.
  apply RadInverse_Least; try easy. now exists k.
Qed.

Theorem Inverse_Below : Goal_Inverse_Below.
Proof.
  intros N d n t ((? & ?) & (? & ?) & ?). apply RadInverse_Least; try easy.
  exists n. auto using Rle_refl.
Qed.

Lemma inverse_ceiling N d t rate :
  P_InverseDefined N d t -> P_RadRate N d rate -> L_RadInverse N d t <= L_InverseCeiling rate t.
Proof.
  intros defined (? & decays). assert (0 < t) by apply defined. unfold L_InverseCeiling.
  assert (rate / (t * t) * (t * t) = rate) by (field; lra).
  assert (0 <= rate / (t * t)) by (apply div_nonnegative; nra).
  destruct (archimed (rate / (t * t))). set (n := up _) in *.
  assert (count : (0 < n)%Z) by (apply lt_IZR; lra).
  apply Rle_trans with (IZR n); [apply Inverse_Below | lra]. split; [split|]; try easy.
  eapply Rle_lt_trans; [now apply decays|]. apply IZR_lt in count.
  pose proof (root_square rate (IZR n) ltac:(easy) count).
  apply Rsqr_incrst_0; [| apply sqrt_pos | lra]. unfold Rsqr.
  apply Rmult_lt_reg_l with (IZR n); [easy|]. assert (0 < t * t); nra.
Qed.

Lemma inverse_floor N d t k factor : P_InverseDefined N d t -> P_HoldsCube N d k factor ->
  L_InverseFloor k factor t <= L_RadInverse N d t.
Proof.
  intros defined ((width & ?) & holds). assert (0 < t) by apply defined.
  destruct (inverse_attained N d t defined) as (n & (count & ?) & ?).
  specialize (holds n count). destruct (Cube_Between k n count width) as (_ & cube).
  apply IZR_lt in count, width. rewrite plus_IZR in cube.
  pose proof (root_square (IZR k) (2 * (IZR k + IZR n)) ltac:(lra) ltac:(lra)) as square.
  assert (0 <= L_Root (IZR k) (2 * (IZR k + IZR n))) by apply sqrt_pos.
  set (root := L_Root _ _) in *. assert (0 <= factor * root <= t) by (clear square; nra).
  assert (small : factor * root * (factor * root) <= t * t) by now apply Rmult_le_compat.
  enough (factor * factor * IZR k / (2 * t * t) <= IZR k + IZR n) by (unfold L_InverseFloor; lra).
  apply (Rmult_le_compat_l (2 * (IZR k + IZR n))) in small; [|lra].
  rewrite <- square at 1. apply Rmult_le_reg_r with (2 * t * t); [nra|]. field_simplify; lra.
Qed.

Theorem Inverse_Between : Goal_Inverse_Between.
Proof.
  intros N d k t rate factor. cbv zeta. intros ((? & ?) & ?).
  auto using inverse_ceiling, inverse_floor.
Qed.
