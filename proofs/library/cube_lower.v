(* Blocks of equal coordinate vectors, which spread as independent simple walks. *)
Require Export Proofs.library.simple_walk Proofs.library.explicit_duals Proofs.library.rad.

Definition block (low high j : Z) : R := if decide (low <= j < high)%Z then 1 else 0.

Lemma walk_block low high n : (0 <= low)%Z ->
  forall f, walk n (block low high) f = simple (Z.min n high - low) f.
Proof.
  intro. unfold simple. induction n as [n ? | n ? IH] using count_ind; intro.
  - now rewrite !walk_empty by lia.
  - rewrite walk_succ, IH by easy. unfold block. cases.
    + rewrite !Z.min_l, Z.add_sub_swap, walk_succ by lia. reflexivity.
    + rewrite (walk_ext _ _ _ f) by (intro; unfold stepped; rewrite Rplus_0_r, Rminus_0_r; lra).
      destruct (Z_le_gt_dec high n); [now rewrite !Z.min_r by lia | now rewrite !walk_empty by lia].
Qed.

Lemma sum_telescope n f : (0 <= n)%Z -> sum n (fun i => f (i + 1)%Z - f i) = f n - f 0%Z.
Proof.
  revert n. apply natural_ind; [rewrite sum_empty by easy; ring|].
  intros n ? IH. rewrite sum_succ, IH by easy. ring.
Qed.

(* The i-th coordinate vector fills the rows from start i up to start (i + 1). *)
Lemma cube_blocks d n start : (0 <= d)%Z -> (0 < n)%Z ->
  (forall i, 0 <= i < d -> 0 <= start i <= start (i + 1) /\ start (i + 1) <= n)%Z ->
  sum d (fun i => excursion (start (i + 1) - start i)%Z) <= IZR n * L_Rad L_Linf d n.
Proof.
  intros dimension count ordered. eapply Rle_trans;
    [|apply (spread_le_rad (linf_is_norm d) dimension n
              (fun j i => block (start i) (start (i + 1)%Z) j) count)].
  - unfold spread. erewrite signs_ext by (intro; now apply dual_linf). rewrite signs_sum.
    apply sum_le. intros i range%ordered. rewrite <- (Z.min_r n (start (i + 1)%Z)) at 1 by lia.
    right. symmetry. apply walk_block. lia.
  - intros j _. rewrite dual_linf by easy. pose (past i := if decide (j < start i)%Z then 1 else 0).
    apply Rle_trans with (past d - past 0%Z); [|unfold past; cases; lra].
    rewrite <- sum_telescope by easy. apply sum_le. intros i range%ordered. unfold block, past.
    cases; (lra || lia).
Qed.
