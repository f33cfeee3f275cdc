(* That an empirical divergence is at most a is a lower tail of its values on the outcomes. *)
Require Export Proofs.library.divergences Proofs.library.tails.

Lemma low_bregman_tail P x n a : P_Setting P -> P_InK P x -> (0 < n)%Z ->
  L_Probability (L_Weights P) n (fun S => L_EmpiricalBregman P S x <= a)
  = L_LowerTail (L_Weights P) (L_Bregmans P x) n (IZR n * a).
Proof. intros. apply low_average_tail; [easy|]. intros. now rewrite empirical_bregman_average. Qed.

Lemma low_truncated_tail P x n a : (0 < n)%Z ->
  L_Probability (L_Weights P) n (fun S => L_EmpiricalTruncated P S x <= a)
  = L_LowerTail (L_Weights P) (L_Truncateds P x) n (IZR n * a).
Proof. intro. now apply low_average_tail. Qed.
