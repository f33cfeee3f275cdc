(* The probability of Claim 6 is a lower tail. *)
Require Import Spec.lemmas.claim_6_tail Proofs.library.divergence_tails.

Theorem LowBregman_Tail : Goal_LowBregman_Tail.
Proof.
  intros P x n. cbv zeta. intro premises. unpack premises.
  unfold L_LowBregman, P_LowBregmanAt, L_LowBregmanLevel.
  rewrite low_bregman_tail by assumption. f_equal. lra.
Qed.
