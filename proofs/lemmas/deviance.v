(* The deviance near the mean, from the series of the logarithm. *)
Require Import Proofs.library.log_series.

Theorem Deviance_Series : Goal_Deviance_Series.
Proof.
  intros k mean gap v estimate radius i. cbv zeta. intro near. unpack near. subst estimate radius.
  assert (value : v = (k - mean) / (k + mean)) by (subst v k; field; lra).
  assert (gap = v * (k + mean)) by (rewrite value; subst k; field; lra).
  assert (2 * k * v = gap + gap * v) by nra.
  pose proof (log_remainder_bound i v ltac:(easy) ltac:(easy)) as bound. apply abs_le_iff in bound.
  unfold L_Deviance, L_DevianceEstimate, L_DevianceError.
  rewrite Rmax_right, (log_ratio_series k mean i v) by (assumption || lra). nra.
Qed.
