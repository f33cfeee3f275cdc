(* The probability of Claim 7 is a lower tail. *)
Require Import Spec.lemmas.claim_7_tail Proofs.library.divergence_tails.

Theorem LowTruncated_Tail : Goal_LowTruncated_Tail.
Proof.
  intros P x n. cbv zeta. intro premises. unpack premises.
  unfold L_LowTruncated, P_LowTruncatedAt, L_LowTruncatedLevel.
  rewrite low_truncated_tail by assumption. f_equal. lra.
Qed.
