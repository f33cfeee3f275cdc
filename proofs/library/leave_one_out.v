(* A signed sum of n + 1 rows is 1 / n times the total of the sums that leave one row out. *)
Require Export Proofs.library.spread.

Lemma sum_skip k n f : (0 <= k <= n)%Z -> sum n (fun j => f (skip k j)) = sum (n + 1) f - f k.
Proof.
  intro. replace n with (k + (n - k))%Z by ring.
  rewrite <- Z.add_assoc, !(sum_split k), sum_first, Z.add_0_r by lia.
  rewrite (sum_ext k _ f), (sum_ext (n - k) _ (fun j => f (k + (j + 1))%Z));
    [ring | intros; unfold skip; cases; f_equal; lia ..].
Qed.

Lemma spread_leave_one_out N d n G : P_IsNorm N d -> (0 <= d)%Z -> (0 < n)%Z ->
  spread N d (n + 1) G <= sum (n + 1) (fun k => / IZR n * spread N d n (fun j => G (skip k j))).
Proof.
  intros norm dimension count. pose proof (IZR_lt _ _ count).
  pose (without s k := signed_rows n (fun j => s (skip k j)) (fun j => G (skip k j))).
  apply Rle_trans with
    (signs (n + 1) (fun s => sum (n + 1) (fun k => Rabs (/ IZR n) * dual N d (without s k)))).
  - apply signs_le. intros s _. eapply Rle_trans; [right | now apply dual_signed_rows].
    apply dual_ext. intros i _. unfold without, signed_rows, signed.
    set (term j := s j * G j i). rewrite sum_scale.
    rewrite (sum_ext _ (fun k => sum n _) (fun k => sum (n + 1) term - term k))
      by (intros k ?; apply (sum_skip k n term); lia).
    rewrite sum_minus, sum_constant, plus_IZR by lia. field. lra.
  - rewrite signs_sum. apply sum_le. intros k ?.
    rewrite signs_scale, Rabs_inv, Rabs_pos_eq by lra. right. f_equal.
    apply (signs_skip k); [lia|]. intros s t same. apply dual_ext. intros i _. apply sum_ext.
    intros. now rewrite same.
Qed.
