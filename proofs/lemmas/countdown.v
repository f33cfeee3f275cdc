(* One more draw of a, and one fewer of b, takes a - b from what is left. *)
Require Import Spec.lemmas.countdown.

Theorem CountsDown_Next : Goal_CountsDown_Next.
Proof.
  unfold Goal_CountsDown_Next, P_CountsDown, L_Left. cbv zeta. intros.
  repeat rewrite ?plus_IZR, ?mult_IZR in *. lra.
Qed.
