(* The supremum of a function over a set. Rep, Peak and DualNorm unfold to it. *)
Require Export Proofs.Model.
Require Import Proofs.library.infimum.

Section Supremum.
  Context {T : Type} (K : T -> Prop).

  Definition sup (f : T -> R) : R := infimum (fun r => forall x, K x -> f x <= r).

  Lemma sup_le f a r : K a -> (forall x, K x -> f x <= r) -> sup f <= r.
  Proof. intros. apply (infimum_le _ (f a)); auto. Qed.

  Lemma le_sup f r a : (forall x, K x -> f x <= r) -> K a -> f a <= sup f.
  Proof. intros. apply le_infimum; eauto. Qed.
End Supremum.
