(* The finite checks that confirm, or refute, Proposition 3 with a given constant. *)
Require Import Spec.lemmas.steepness Proofs.proposition_3 Proofs.library.risk.

Theorem Setting_Lipschitz : Goal_Setting_Lipschitz.
Proof. exact @setting_lipschitz. Qed.

Lemma le_steepest P n z : (0 <= z < n)%Z ->
  L_DualNorm (L_Norm P) (L_Dim P) (get (L_Subgradients P) z) <= L_SteepestUpto P n.
Proof. revert n z. apply le_running_max. intros. now unfold_once L_SteepestUpto_def. Qed.

Theorem Gentle_Confirms : Goal_Gentle_Confirms.
Proof.
  intros P constant gentle. unpack gentle. assert (setting : P_Setting P) by assumption.
  assert (each : P_SubgradientsAt P (L_Minimizer P) (L_Subgradients P)).
  { split; [exact (setting_shaped setting) | intros; now apply setting_subgradient]. }
  exists (L_Subgradients P). cbv zeta. splits.
  - exact each.
  - exact (mixture_subgradient (setting_lipschitz setting) _ _
      (ball_len (setting_minimizer setting)) each).
  - intros z ? ?. pose proof (le_steepest P (L_Outcomes P) z ltac:(lia)). lra.
  - exact (setting_first_order setting).
Qed.

Theorem Fall_Refutes : Goal_Fall_Refutes.
Proof.
  intros P z x constant falls holds. unpack falls.
  pose proof (fall_limited P constant z x ltac:(easy) holds ltac:(lia) ltac:(lia)). lra.
Qed.
