(* The squared error of the empirical subgradient has the value that it is declared to. *)
Require Import Spec.definitions.gradient_error.

Theorem GradientError_Value : Goal_GradientError_Value.
Proof. now intros P S. Qed.
