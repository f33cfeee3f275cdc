(* A bracket passes through a product and a quotient. *)
Require Import Spec.lemmas.brackets Proofs.library.tactics.

Theorem Scaled_Between : Goal_Scaled_Between.
Proof.
  intros a low v high. unfold P_Scales. cbv zeta. intro.
  destruct (Rle_dec 0 a); split; cases; nra.
Qed.

Theorem Divided_Between : Goal_Divided_Between.
Proof.
  intros low v high n. cbv zeta. intro divides. unpack divides.
  assert (0 < / IZR n) by (apply Rinv_0_lt_compat, IZR_lt; lia). unfold Rdiv. nra.
Qed.
