(* A multiple of the distance to a centre: when it is admissible, and its subgradients. *)
Require Import Spec.lemmas.distance Proofs.library.convexity.

Lemma distance_value N scale center offset x :
  L_At (L_Distance N scale center offset) x = scale * L_At N (L_Minus x center) + offset.
Proof. unfold L_At at 1, L_Distance, L_DistanceAt. ring. Qed.

Theorem Distance_Admissible : Goal_Distance_Admissible.
Proof.
  intros N center d scale offset L c fits. unpack fits.
  assert (norm : P_IsNorm N d) by assumption. assert (size_center : len center = d) by assumption.
  apply (admissible_intro _ _ _ _ _ norm); intros *; rewrite !distance_value.
  - intros ? ? ? ? between.
    enough (L_At N (L_Minus z center)
      <= t * L_At N (L_Minus x center) + (1 - t) * L_At N (L_Minus y center)) as convex
      by (apply (Rmult_le_compat_l scale) in convex; lra).
    apply (norm_convex norm); try size. intros. coords. rewrite between by easy. ring.
  - intros lx ly. pose proof (distance_triangle norm x y center lx ly size_center).
    pose proof (norm_nonnegative norm (L_Minus x y) ltac:(size)). nra.
  - intro ball. pose proof (ball_len ball) as lx. apply ball_norm in ball.
    pose proof (norm_minus_le norm x center lx size_center).
    pose proof (proj1 (abs_le_iff _ _) (reverse_triangle norm x center lx size_center)).
    pose proof (norm_nonnegative norm (L_Minus x center) ltac:(size)).
    assert (Rmax 0 (-1 + L_At N center) <= L_At N (L_Minus x center)) by (cases; lra).
    split; nra.
Qed.

Theorem Distance_Subgradient : Goal_Distance_Subgradient.
Proof.
  intros N M center x g d scale offset touches y ?. unpack touches.
  assert (dual : P_DualPair N M d) by assumption. rewrite !distance_value.
  pose proof (dual_bound dual g (L_Minus y center) ltac:(size) ltac:(size)).
  pose proof (norm_nonnegative (dual_is_norm dual) (L_Minus y center) ltac:(size)).
  rewrite dot_minus in * by lia. nra.
Qed.
