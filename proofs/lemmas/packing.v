(* A packing bounds the cover number from below. *)
Require Import Spec.lemmas.packing Proofs.library.covering.

Theorem Packing_BoundsCover : Goal_Packing_BoundsCover.
Proof.
  intros N d Y eps size cover packs. assert (norm : P_IsNorm N d) by (unpack packs; assumption).
  apply (packing_le_cover norm eps size (len Y) (get Y)); [| |exact cover].
  - intros. apply packs; lia.
  - intros a b ? ?. apply packs; lia.
Qed.
