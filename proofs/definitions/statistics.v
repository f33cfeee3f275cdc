(* The event that a statistic exceeds a level occurs when it is declared to. *)
Require Import Spec.definitions.statistics Proofs.library.expectation.

Theorem Exceeds_Value : Goal_Exceeds_Value.
Proof. intros h t S. apply occurs_iff. Qed.
