(* The risk as a function has its declared value, by construction. *)
Require Import Spec.definitions.risk.

Theorem RiskOf_Value : Goal_RiskOf_Value.
Proof. easy. Qed.
