(* The mean of a function of n independent signs. *)
Require Export Proofs.library.sums.

Definition with_sign (s : Z -> R) (k : Z) (sign : R) (j : Z) : R :=
  if decide (j = k) then sign else s j.

Definition signs : Z -> ((Z -> R) -> R) -> R :=
  upto (fun h => h (fun _ => 1))
       (fun earlier k h => earlier (fun s => (h (with_sign s k 1) + h (with_sign s k (-1))) / 2)).

Definition signed (n : Z) (s a : Z -> R) : R := sum n (fun j => s j * a j).

Lemma signs_empty n h : (n <= 0)%Z -> signs n h = h (fun _ => 1).
Proof. intro. unfold signs. now rewrite upto_empty. Qed.

Lemma signs_succ n h : (0 <= n)%Z ->
  signs (n + 1) h = signs n (fun s => (h (with_sign s n 1) + h (with_sign s n (-1))) / 2).
Proof. intro. unfold signs. now rewrite upto_succ. Qed.

Local Ltac induct n :=
  induction n as [n ? | n ? IH] using count_ind; intros;
  [rewrite !signs_empty by lia | rewrite !signs_succ by lia].

Lemma signs_le n : forall g h,
  (forall s, (forall j, Rabs (s j) = 1) -> g s <= h s) -> signs n g <= signs n h.
Proof.
  induct n; [auto using Rabs_R1|]. apply IH. intros.
  apply Rmult_le_compat_r; [lra|].
  assert (forall sign j, Rabs sign = 1 -> Rabs (with_sign s n sign j) = 1)
    by (intros; unfold with_sign; now destruct (decide _)).
  assert (Rabs (-1) = 1) by (cases; lra). apply Rplus_le_compat; auto using Rabs_R1.
Qed.

Lemma signs_ext n g h : (forall s, g s = h s) -> signs n g = signs n h.
Proof. intro same. apply Rle_antisym; apply signs_le; intros; rewrite same; lra. Qed.

Lemma signs_constant n : forall a, signs n (fun _ => a) = a.
Proof. induct n; rewrite ?IH; lra. Qed.

Lemma signs_plus n : forall g h, signs n (fun s => g s + h s) = signs n g + signs n h.
Proof. induct n; [easy|]. rewrite <- IH. apply signs_ext. intro. lra. Qed.

Lemma signs_scale n : forall a h, signs n (fun s => a * h s) = a * signs n h.
Proof. induct n; [easy|]. rewrite <- IH. apply signs_ext. intro. lra. Qed.

Lemma signs_sum n d (h : Z -> (Z -> R) -> R) :
  signs n (fun s => sum d (fun i => h i s)) = sum d (fun i => signs n (h i)).
Proof.
  induction d as [d ? | d ? IH] using count_ind.
  - rewrite sum_empty, <- (signs_constant n 0) by easy. apply signs_ext. intro.
    now apply sum_empty.
  - rewrite sum_succ, <- IH, <- signs_plus by easy. apply signs_ext. intro. now apply sum_succ.
Qed.

Lemma signs_at_most n h a : (forall s, (forall j, Rabs (s j) = 1) -> h s <= a) -> signs n h <= a.
Proof. intro. rewrite <- (signs_constant n a). now apply signs_le. Qed.

Lemma signs_nonnegative n h : (forall s, 0 <= h s) -> 0 <= signs n h.
Proof. intro. rewrite <- (signs_constant n 0). now apply signs_le. Qed.

Lemma signs_jensen f :
  (forall x y, 0 <= x -> 0 <= y -> (f x + f y) / 2 <= f ((x + y) / 2)) ->
  forall n h, (forall s, 0 <= h s) -> signs n (fun s => f (h s)) <= f (signs n h).
Proof.
  intros concave n. induct n; [lra|].
  eapply Rle_trans; [|apply IH]; [apply signs_le; auto|].
  intro. apply Rmult_le_pos; [now apply Rplus_le_le_0_compat | lra].
Qed.

(* The j-th index, counting past k. *)
Definition skip (k j : Z) : Z := if decide (j < k)%Z then j else (j + 1)%Z.

Lemma signs_skip k n : (0 <= k <= n)%Z -> forall g h,
  (forall s t, (forall j, (0 <= j < n)%Z -> s (skip k j) = t j) -> g s = h t) ->
  signs (n + 1) g = signs n h.
Proof.
  intros (? & range). pattern n. revert n range. apply Zlt_lower_bound_ind.
  intros n IH ? g h same. rewrite signs_succ by lia. destruct (Z.eq_dec n k) as [-> | ?].
  - apply signs_ext. intro s. rewrite !(same _ s); [lra | ..];
      intros; unfold with_sign, skip; cases; (easy || lia).
  - replace n with (n - 1 + 1)%Z by lia. rewrite (signs_succ _ h) by lia.
    apply IH; [lia|]. intros s t agree.
    f_equal; f_equal; apply same; intros j ?; specialize (agree j); revert agree;
      unfold with_sign, skip; cases; auto with zarith; lia.
Qed.

Lemma signed_succ n s sign a : (0 <= n)%Z ->
  signed (n + 1) (with_sign s n sign) a = signed n s a + sign * a n.
Proof.
  intro. unfold signed, with_sign. rewrite sum_succ by easy.
  f_equal; [termwise j|]; cases; (easy || lia).
Qed.

Lemma signed_comm n s a : signed n s a = signed n a s.
Proof. apply sum_ext. intros. apply Rmult_comm. Qed.
