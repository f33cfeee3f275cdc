(* Squaring a power doubles its exponent. *)
Require Import Spec.lemmas.powers Proofs.library.reals.

Theorem Power_Doubled : Goal_Power_Doubled.
Proof. intros x n ?. now rewrite <- Z.add_diag, natural_power_plus. Qed.
