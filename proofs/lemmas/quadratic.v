(* A quadratic (Huber) loss: its subgradients, and when it is admissible. *)
Require Import Spec.lemmas.quadratic Proofs.library.convexity Proofs.library.huber.

Lemma quadratic_value a shift h offset x :
  L_At (L_Quadratic a shift h offset) x = offset + L_Huber (shift + L_Dot a x) h.
Proof. reflexivity. Qed.

Theorem Quadratic_Subgradient : Goal_Quadratic_Subgradient.
Proof.
  intros a x g d shift h offset touches y ?. unpack touches. subst g.
  rewrite !quadratic_value, dot_scaled_l, dot_minus by lia.
  pose proof (huber_tangent (shift + L_Dot a x) (shift + L_Dot a y) h ltac:(assumption)). lra.
Qed.

Theorem Quadratic_Admissible : Goal_Quadratic_Admissible.
Proof.
  intros a N M d shift h offset L c fits. unpack fits.
  assert (dual : P_DualPair N M d) by assumption. assert (la : len a = d) by assumption.
  assert (positive : 0 <= h) by assumption.
  apply (admissible_of_subgradients _ _ _ _ _ (dual_is_norm dual)).
  - intros x ?. exists (L_Scaled (L_Clamp (shift + L_Dot a x) h) a). splits; [size | |].
    + apply Quadratic_Subgradient. unfold P_QuadraticTouches. now splits.
    + intros u lu. apply Rle_trans with (h * (L_At M a * L_At N u)).
      * rewrite dot_scaled_l. eapply Rle_trans; [apply Rle_abs|]. rewrite Rabs_mult.
        apply Rmult_le_compat; auto using Rabs_pos, clamp_range, (dual_bound_abs dual).
      * pose proof (norm_nonnegative (dual_is_norm dual) u lu). nra.
  - intros x ball. rewrite quadratic_value. pose proof (dual_bound_ball dual a x la ball).
    pose proof (huber_nonnegative (shift + L_Dot a x) h positive).
    pose proof (huber_le (shift + L_Dot a x) (Rabs shift + L_At M a) h positive ltac:(cases; lra)).
    lra.
Qed.
