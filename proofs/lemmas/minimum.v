(* An affine function below each loss of a problem, and so below its risk. *)
Require Import Spec.lemmas.minimum Proofs.lemmas.max_affine.
Require Import Proofs.library.editing Proofs.library.matrices Proofs.library.means.
Require Import Proofs.library.problem.

Theorem Minorizes_Tangent : Goal_Minorizes_Tangent.
Proof.
  intros f d x g height tangent y size_y. unpack tangent.
  assert (below : P_Subgradient f d x g) by assumption. specialize (below y size_y).
  rewrite dot_minus in below by lia. unfold L_Affine. lra.
Qed.

Theorem Minorizes_Mixture : Goal_Minorizes_Mixture.
Proof.
  intros A b w d mixes x ?. unpack mixes.
  assert (shaped : P_Shaped A (len b) d) by assumption. pose proof (shaped_rows _ _ _ shaped).
  unfold L_Affine. rewrite (dot_mixture _ _ _ _ _ shaped) by size.
  rewrite !dot_mean, <- mean_plus. apply mean_at_most; [assumption|]. intros k ?.
  pose proof (piece_le_max A b x k ltac:(lia)). coords. lra.
Qed.

Theorem BelowRisk_Start : Goal_BelowRisk_Start.
Proof.
  intros P x ?. unfold L_Affine. rewrite dot_zeros, L_DotUpto_def by size. cases; (lra || lia).
Qed.

Theorem BelowRisk_Next : Goal_BelowRisk_Next.
Proof.
  intros P z h k sum s t slope next x ?. unpack next.
  assert (earlier : P_BelowRisk P h s z) by assumption. specialize (earlier x ltac:(lia)).
  assert (own : P_Minorizes k t (get (L_Losses P) z) (L_Dim P)) by assumption.
  specialize (own x ltac:(lia)). unfold L_Affine in *. subst slope.
  rewrite dot_plus_l, dot_scaled_l, L_DotUpto_def by size. cbv zeta. cases; [lia|].
  replace (-1 + (1 + z))%Z with z by lia. rewrite coord_losses by lia. nra.
Qed.
