(* Sums of affine functions, and their least value on the ball. *)
Require Import Spec.lemmas.minorant Proofs.library.norms.

Theorem Affine_Sum : Goal_Affine_Sum.
Proof. intros h k s t x ?. unfold L_Affine. rewrite dot_plus_l by easy. lra. Qed.

Theorem Affine_Floor : Goal_Affine_Floor.
Proof.
  intros N M d height low slope x. intros.
  assert (floor : P_AffineFloor N M d height slope low) by assumption. unpack floor.
  assert (dual : P_DualPair N M d) by assumption.
  pose proof (dual_bound_ball dual slope x ltac:(lia) ltac:(assumption)). unfold L_Affine. lra.
Qed.
