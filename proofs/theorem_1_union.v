(* The last line of section 5.1, with the best and the printed constants, and an instance. *)
Require Import Spec.theorem_1_union Proofs.library.sample_sizes.

(* The two terms are at most 1/68 and 4/17. *)
Theorem Theorem1Union_Best : Goal_Theorem1Union_Best.
Proof.
  intros d n eps net noise proved premises. unpack proved. unpack premises.
  pose proof (ln_ratio_nonnegative 12 eps ltac:(lra)).
  pose proof (ln_ratio_le 12 40 eps ltac:(lra) ltac:(lra)).
  destruct (theorem_1_samples_parts d n eps net 40 noise 3 12) as (? & exponent); [easy || nra ..|].
  unfold P_Theorem1Union, L_Theorem1UnionBound. replace (1 / 4) with (/ 68 + 4 / 17) by lra.
  apply Rplus_le_compat; [|apply div_antitone; lra].
  apply exp_le_of_ln; [lra|]. rewrite ln_Rinv by lra.
  assert (ln 68 <= INR 8 * (17 / 24)) by (apply ln_le_of_power; lra). cbn [INR] in *.
  apply (Rle_trans _ _ _ exponent). enough (17 / 1 <= noise / eps) by lra.
  apply Rle_trans with (noise / 1); [lra | apply div_antitone; lra].
Qed.

Theorem Theorem1Union_Printed : Goal_Theorem1Union_Printed.
Proof. intros d n eps net noise printed. apply Theorem1Union_Best. unpack printed. hnf. lra. Qed.

Theorem Theorem1Union_Instance : Goal_Theorem1Union_Instance.
Proof.
  exists (Rmax 1 (L_Theorem1Samples 1 (1 / 100) 3 40 40)), (1 / 100).
  unfold P_Theorem1UnionPremises.
  splits; auto using Rmax_l, Rmax_r with zarith; lra.
Qed.
