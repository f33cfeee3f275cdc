(* The fields of a problem, and its averages as inner products. *)
Require Import Spec.lemmas.problem Proofs.library.problem.

Theorem Problem_Fields : Goal_Problem_Fields.
Proof. hnf. cbv zeta. intros. now splits. Qed.

Theorem Excess_Rises : Goal_Excess_Rises.
Proof. intros P x. now rewrite excess_rises. Qed.

Theorem EmpiricalExcess_Rises : Goal_EmpiricalExcess_Rises.
Proof. intros P S q x weighs. now rewrite (empirical_excess_rises x weighs). Qed.

Theorem EmpiricalGradient_Mixture : Goal_EmpiricalGradient_Mixture.
Proof.
  intros P S q. cbv zeta. intros shaped weighs.
  now rewrite (empirical_gradient_mixture shaped weighs).
Qed.
