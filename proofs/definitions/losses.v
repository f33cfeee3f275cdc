(* Each kind of loss has its declared value, by construction. *)
Require Import Spec.definitions.losses.

Theorem MaxAffine_Value : Goal_MaxAffine_Value.
Proof. easy. Qed.

Theorem Distance_Value : Goal_Distance_Value.
Proof. easy. Qed.

Theorem Quadratic_Value : Goal_Quadratic_Value.
Proof. easy. Qed.
