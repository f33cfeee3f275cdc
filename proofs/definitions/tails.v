(* The event of a low total occurs when it is declared to. *)
Require Import Spec.definitions.tails Proofs.library.expectation.

Theorem TotalAtMost_Value : Goal_TotalAtMost_Value.
Proof. intros v t S. apply occurs_iff. Qed.
