(* The last line of section 5.1, with the best and the printed constants, and an instance. *)
Require Import Spec.theorem_1_union Proofs.library.logarithms.

Lemma theorem_1_samples_parts d n eps net noise :
  (0 <= d)%Z -> 0 < eps < 1 -> 3 <= net -> L_Theorem1Samples (IZR d) eps net 40 noise <= n ->
  noise <= eps * eps * n /\ 3 * IZR d * ln (12 / eps) * eps + noise <= eps * eps * n.
Proof.
  intros dimension%IZR_le ? ? enough.
  pose proof (ln_ratio_nonnegative 12 eps ltac:(lra)).
  pose proof (ln_ratio_le 12 40 eps ltac:(lra) ltac:(lra)).
  assert (0 <= 3 * IZR d * ln (12 / eps) <= net * IZR d * ln (40 / eps))
    by (split; [|apply Rmult_le_compat]; nra).
  apply (Rmult_le_compat_l (eps * eps)) in enough; [|nra].
  replace (eps * eps * L_Theorem1Samples _ _ _ _ _) with (noise + net * IZR d * ln (40 / eps) * eps)
    in enough by (unfold L_Theorem1Samples; field; lra).
  split; nra.
Qed.

(* The two terms are at most 1/68 and 4/17. *)
Theorem Theorem1Union_Best : Goal_Theorem1Union_Best.
Proof.
  intros d n eps net noise proved premises. unpack proved. unpack premises.
  destruct (theorem_1_samples_parts d n eps net noise) as (? & ?); try easy.
  unfold P_Theorem1Union, L_Theorem1UnionBound. replace (1 / 4) with (/ 68 + 4 / 17) by lra.
  apply Rplus_le_compat; [|apply div_antitone; lra].
  apply exp_le_of_ln; [lra|]. rewrite ln_Rinv by lra.
  assert (ln 68 <= INR 8 * (17 / 24)) by (apply ln_le_of_power; lra). cbn [INR] in *.
  enough (17 <= eps * n - 3 * IZR d * ln (12 / eps)) by lra. apply (Rmult_le_reg_l eps); lra.
Qed.

Theorem Theorem1Union_Printed : Goal_Theorem1Union_Printed.
Proof. intros d n eps net noise printed. apply Theorem1Union_Best. unpack printed. hnf. lra. Qed.

Theorem Theorem1Union_Instance : Goal_Theorem1Union_Instance.
Proof.
  exists (Rmax 1 (L_Theorem1Samples 1 (1 / 100) 3 40 40)), (1 / 100). unfold P_Theorem1UnionPremises.
  splits; auto using Rmax_l, Rmax_r with zarith; lra.
Qed.
