(* Symmetrization, with the printed constant or a larger one, and an instance. *)
Require Import Spec.symmetrization Proofs.library.rep_mean Proofs.library.rep_example.

Theorem Symmetrization_Best : Goal_Symmetrization_Best.
Proof.
  intros P n constant proved (count & setting). unfold P_Symmetrization. cbv zeta.
  red in proved. pose proof (mean_truncated_rad_nonnegative setting n count) as nonnegative.
  rewrite !expectation_expect in *. eapply Rle_trans; [now apply rep_symmetrized|].
  now apply Rmult_le_compat_r.
Qed.

Theorem Symmetrization_Printed : Goal_Symmetrization_Printed.
Proof. intros P n constant ->. apply Symmetrization_Best, Rle_refl. Qed.

Theorem Symmetrization_Instance : Goal_Symmetrization_Instance.
Proof.
  exists witness, 2%Z. split; [|now split; [|apply witness_setting]].
  rewrite expectation_expect, witness_expect. unfold L_RepOf, L_RepOfAt.
  rewrite !witness_rep by lia. cases; lra.
Qed.
