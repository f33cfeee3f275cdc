(* The ranges of the two divergences. *)
Require Import Spec.lemmas.divergences Proofs.library.divergences.

Theorem Bregman_Range : Goal_Bregman_Range.
Proof. intros P x ? ? ?. now apply bregman_range. Qed.

Theorem Truncated_Range : Goal_Truncated_Range.
Proof. intros P x ? ?. now apply truncated_range. Qed.
