(* Finite sums of reals over the integers 0 <= i < n. *)
Require Export Proofs.library.recursion.

Definition sum (n : Z) (f : Z -> R) : R := upto 0 (fun total i => total + f i) n.

Lemma sum_empty n f : (n <= 0)%Z -> sum n f = 0.
Proof. apply upto_empty. Qed.

Lemma sum_succ n f : (0 <= n)%Z -> sum (n + 1) f = sum n f + f n.
Proof. exact (upto_succ _ _ n). Qed.

#[export] Hint Rewrite sum_empty sum_succ using lia : count.

Local Ltac induct n :=
  induction n as [n ? | n ? IH] using count_ind; intros;
  [rewrite !sum_empty by lia | rewrite !sum_succ by lia].

Lemma sum_le n f g : (forall i, (0 <= i < n)%Z -> f i <= g i) -> sum n f <= sum n g.
Proof. induct n; [lra | apply Rplus_le_compat; auto with zarith]. Qed.

Lemma sum_ext n f g : (forall i, (0 <= i < n)%Z -> f i = g i) -> sum n f = sum n g.
Proof. intro same. apply Rle_antisym; apply sum_le; intros; rewrite same by lia; lra. Qed.

Lemma sum_plus n f g : sum n (fun i => f i + g i) = sum n f + sum n g.
Proof. induct n; lra. Qed.

Lemma sum_minus n f g : sum n (fun i => f i - g i) = sum n f - sum n g.
Proof. induct n; lra. Qed.

Lemma sum_scale n a f : sum n (fun i => a * f i) = a * sum n f.
Proof. induct n; lra. Qed.

Lemma sum_scale_r n a f : sum n (fun i => f i * a) = sum n f * a.
Proof. induct n; lra. Qed.

(* Compare two linear combinations of sums over one range, term by term. *)
Ltac termwise i :=
  repeat first [ rewrite <- sum_scale | rewrite <- sum_scale_r
               | rewrite <- sum_plus | rewrite <- sum_minus ];
  lazymatch goal with |- _ = _ => apply sum_ext | _ => apply sum_le end; intros i ?; cbv beta.

Lemma sum_zero n f : (forall i, (0 <= i < n)%Z -> f i = 0) -> sum n f = 0.
Proof.
  intro zero. transitivity (0 * sum n f); [termwise i; rewrite zero by lia |]; ring.
Qed.

Lemma sum_constant n a : (0 <= n)%Z -> sum n (fun _ => a) = IZR n * a.
Proof.
  revert n. apply natural_ind; [rewrite sum_empty by lia; ring|].
  intros n ? IH. rewrite sum_succ, IH, plus_IZR by lia. ring.
Qed.

Lemma sum_nonnegative n f : (forall i, (0 <= i < n)%Z -> 0 <= f i) -> 0 <= sum n f.
Proof. intro. rewrite <- (sum_zero n (fun _ => 0)) by easy. now apply sum_le. Qed.

Lemma sum_single n f k :
  (0 <= k < n)%Z -> (forall i, (0 <= i < n)%Z -> i <> k -> f i = 0) -> sum n f = f k.
Proof.
  induction n as [n ? | n ? IH] using count_ind; intros ? zero; [lia|].
  rewrite sum_succ by lia. destruct (Z.eq_dec k n) as [-> | ?].
  - rewrite sum_zero by auto with zarith. ring.
  - rewrite IH, (zero n) by auto with zarith. ring.
Qed.

Lemma sum_select n f k :
  (0 <= k < n)%Z -> sum n (fun i => if decide (i = k) then f i else 0) = f k.
Proof. intro. rewrite (sum_single _ _ k); intros; cases; easy. Qed.

Lemma term_le_sum n f k :
  (forall i, (0 <= i < n)%Z -> 0 <= f i) -> (0 <= k < n)%Z -> f k <= sum n f.
Proof. intros. rewrite <- (sum_select n f k) by easy. termwise i. cases; [lra | auto]. Qed.

Lemma sum_swap m n (f : Z -> Z -> R) :
  sum m (fun i => sum n (f i)) = sum n (fun j => sum m (fun i => f i j)).
Proof.
  induction m as [m ? | m ? IH] using count_ind.
  - rewrite sum_empty by lia. symmetry. apply sum_zero. intros. now apply sum_empty.
  - rewrite sum_succ, IH by lia. termwise j. now rewrite sum_succ.
Qed.

Lemma sum_split m n f :
  (0 <= m)%Z -> (0 <= n)%Z -> sum (m + n) f = sum m f + sum n (fun i => f (m + i)%Z).
Proof.
  intro. revert n. apply natural_ind; [rewrite Z.add_0_r, (sum_empty 0) by lia; ring|].
  intros n ? IH. rewrite Z.add_assoc, !sum_succ, IH by lia. ring.
Qed.

Lemma sum_first n f : (0 <= n)%Z -> sum (n + 1) f = f 0%Z + sum n (fun i => f (i + 1)%Z).
Proof.
  intro. rewrite Z.add_comm, sum_split, (sum_single 1 f 0) by lia.
  f_equal. termwise i. now rewrite Z.add_comm.
Qed.

Lemma sum_truncate m n f :
  (0 <= m <= n)%Z -> (forall i, (m <= i < n)%Z -> f i = 0) -> sum n f = sum m f.
Proof.
  intros ? zero. replace n with (m + (n - m))%Z by lia.
  rewrite sum_split, (sum_zero (n - m)); [ring | intros; apply zero | ..]; lia.
Qed.

Lemma sum_blocks m n f : (0 <= m)%Z -> (0 <= n)%Z ->
  sum (m * n) f = sum n (fun block => sum m (fun i => f (m * block + i)%Z)).
Proof.
  intro. revert n. apply natural_ind; [now rewrite !sum_empty by lia|].
  intros n ? IH. rewrite sum_succ, <- IH, <- sum_split by lia. f_equal. lia.
Qed.
