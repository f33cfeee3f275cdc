(* Sample sizes that suffice: any, for a large excess, and those of a plan with a rate for Rad. *)
Require Import Spec.lemmas.certificate Proofs.theorem_2_sharp Proofs.library.failure.

Theorem Trivial_Suffices : Goal_Trivial_Suffices.
Proof.
  intros N d L c n0 slack excess delta plan n count _ P _ _ <- <- convex best. unpack plan.
  rewrite (success_certain convex count); [lra | apply best | easy ..].
Qed.

Theorem Rated_Suffices : Goal_Rated_Suffices.
Proof.
  intros N d L c n0 slack excess delta rate gamma risk ((? & rated) & plan) n count large.
  eapply Theorem2Sharp_General; [exact large | | exact plan].
  apply (Rle_trans _ _ _ (rated n count)), root_antitone; [easy | split; [apply plan | easy]].
Qed.
