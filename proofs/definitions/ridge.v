(* The loss of a row has its declared value, by construction. *)
Require Import Spec.definitions.ridge.

Theorem Ridge_Value : Goal_Ridge_Value.
Proof. easy. Qed.
