(* Each kind of norm has its declared value, by construction. *)
Require Import Spec.definitions.norms.

Theorem L1_Value : Goal_L1_Value.
Proof. easy. Qed.

Theorem L2_Value : Goal_L2_Value.
Proof. easy. Qed.

Theorem Linf_Value : Goal_Linf_Value.
Proof. easy. Qed.

Theorem Lp_Value : Goal_Lp_Value.
Proof. easy. Qed.
