(* The dual norm is a supremum, since every functional is bounded on the unit ball. *)
Require Import Spec.definitions.duality Proofs.library.bounded_functionals Proofs.library.infimum.

Theorem DualNorm_Least : Goal_DualNorm_Least.
Proof.
  intros N d g r size_g norm. symmetry. apply (supremum_least (P_InBall N d) (L_Dot g)).
  - reflexivity.
  - exists (L_Scaled 0 g). now apply origin_in_ball.
  - now apply functional_bounded.
Qed.
