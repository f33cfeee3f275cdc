(* The four kinds of norm with their duals, and the rescaled p-norm. *)
Require Import Spec.lemmas.norms Proofs.library.l1_linf Proofs.library.lp_norms.

Theorem L1_Standard : Goal_L1_Standard.
Proof. intros d _. apply l1_standard. Qed.

Theorem L2_Standard : Goal_L2_Standard.
Proof. intros d _. apply l2_standard. Qed.

Theorem Linf_Standard : Goal_Linf_Standard.
Proof. intros d _. apply linf_standard. Qed.

Theorem Conjugate_Proper : Goal_Conjugate_Proper.
Proof.
  intros p ?. assert (L_Conjugate p * (p - 1) = p) by (unfold L_Conjugate; field; lra). nra.
Qed.

Theorem Lp_Standard : Goal_Lp_Standard.
Proof.
  intros d p proper _. pose proof (Conjugate_Proper p proper). apply lp_standard.
  unfold conjugates. splits; [lra | lra | unfold L_Conjugate; field; lra].
Qed.

Theorem Lp_Rescaled : Goal_Lp_Rescaled.
Proof.
  intros p s x ? ?. unfold L_RescaledLp.
  rewrite lp_pnorm, (pnorm_multiple p ltac:(lra) _ s (fun i => x.[i] / s)), Rabs_pos_eq
    by (intros; (lra || field; lra)).
  unfold pnorm, power_sum. do 2 f_equal. generalize (len x) as n. intro.
  by_recursion n L_RescaledPowersUpto_def.
  unfold Rdiv. now rewrite Rabs_mult, Rabs_inv, (Rabs_pos_eq s) by lra.
Qed.
