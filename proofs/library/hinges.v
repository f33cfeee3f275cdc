(* The largest of zero and of finitely many affine functions, as a loss. *)
Require Export Proofs.library.convexity.
Require Import Proofs.library.l1_linf.

Section Hinges.
  Context (M : Z) (natural : (0 <= M)%Z) (G : Z -> list R) (tau : R) (weight : Z -> R).

  Definition hinges : A_Function :=
    fun x => L_LinfAt (table M (fun j => Rmax 0 (weight j * (L_Dot (G j) x - tau)))).

  Lemma hinges_le_iff x b :
    hinges x <= b <-> 0 <= b /\ forall j, (0 <= j < M)%Z -> weight j * (L_Dot (G j) x - tau) <= b.
  Proof.
    unfold hinges. rewrite linf_le_iff, len_table by easy.
    split; intros (? & below); (split; [easy|]); intros j range; generalize (below j range);
      coords; cases; lra.
  Qed.

  Definition hinges_nonnegative x := proj1 (proj1 (hinges_le_iff x _) (Rle_refl _)).
  Definition piece_le_hinges x := proj2 (proj1 (hinges_le_iff x _) (Rle_refl _)).

  Lemma hinges_admissible N d L c : P_IsNorm N d -> 0 <= tau -> 0 <= L -> 0 <= c ->
    (forall j, (0 <= j < M)%Z -> 0 <= weight j <= Rmin c L /\
       len (G j) = d /\ forall y, len y = d -> L_Dot (G j) y <= L_At N y) ->
    P_Admissible hinges N d L c.
  Proof.
    intros norm ? ? ? pieces. pose proof (Rmin_l c L). pose proof (Rmin_r c L).
    apply (admissible_intro _ _ _ _ _ norm); change (L_At hinges) with hinges.
    - intros x y t z ? ? ? ? between. apply hinges_le_iff.
      split; [generalize (hinges_nonnegative x), (hinges_nonnegative y); nra|]. intros j range.
      replace (L_Dot (G j) z) with (t * L_Dot (G j) x + (1 - t) * L_Dot (G j) y).
      + generalize (piece_le_hinges x j range), (piece_le_hinges y j range). nra.
      + destruct (pieces j range) as (_ & length & _). rewrite !dot_sum, length.
        termwise i. rewrite between by easy. ring.
    - intros x y ? ?. pose proof (norm_nonnegative norm (L_Minus x y) ltac:(size)).
      enough (hinges x <= hinges y + L * L_At N (L_Minus x y)) by lra. apply hinges_le_iff.
      split; [generalize (hinges_nonnegative y); nra|]. intros j range.
      destruct (pieces j range) as (? & ? & short).
      generalize (piece_le_hinges y j range), (short (L_Minus x y) ltac:(size)).
      rewrite dot_minus by lia. nra.
    - intros x (length & ?). split; [generalize (hinges_nonnegative x); lra|].
      apply hinges_le_iff. split; [easy|]. intros j range.
      destruct (pieces j range) as (? & _ & short). specialize (short x length). nra.
  Qed.
End Hinges.
