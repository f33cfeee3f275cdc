(* An upper tail is the lower tail of the opposite values. *)
Require Import Spec.lemmas.bernstein_tail Proofs.library.expectation.

Theorem TotalAtLeast_Tail : Goal_TotalAtLeast_Tail.
Proof.
  intros p v n t same ?. apply probability_ext; [easy|]. intros S _. rewrite <- same. intro.
  unfold L_TotalAtMost, P_TotalAtMostAt, L_TotalAtLeast, P_TotalAtLeastAt.
  rewrite total_scaled by easy. lra.
Qed.
