(* The event of success occurs when it is declared to. *)
Require Import Spec.definitions.success Proofs.library.expectation.

Theorem Succeeds_Value : Goal_Succeeds_Value.
Proof. intros P slack excess S. apply occurs_iff. Qed.
