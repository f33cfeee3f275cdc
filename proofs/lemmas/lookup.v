(* A table of values as a statistic: numbering inverts Digits, and a redraw changes one digit. *)
Require Import Spec.lemmas.lookup Proofs.library.probability.
Require Import Proofs.lemmas.digits Proofs.lemmas.enumeration.

Theorem Lookup_Value : Goal_Lookup_Value.
Proof. now intros v m S. Qed.

Section Numbering.
  Local Open Scope Z_scope.
  Context {m : Z} (base : 0 < m).

  Definition agree_but (j n : Z) (S T : list Z) : Prop :=
    forall i, i <> j -> 0 <= i -> i < n -> get T i = get S i.

  Lemma number_ext S T n :
    (forall i, 0 <= i < n -> get T i = get S i) -> L_NumberUpto T m n = L_NumberUpto S m n.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intro same;
      unfold_once (L_NumberUpto_def T); unfold_once (L_NumberUpto_def S); [easy|].
    now rewrite IH, same by auto with zarith.
  Qed.

  Lemma number_snoc S z n :
    len S = n -> L_NumberUpto (S ++ [z]) m (n + 1) = m * L_NumberUpto S m n + z.
  Proof.
    intro. pose proof (len_nonnegative S). unfold_once L_NumberUpto_def.
    rewrite get_last, (number_ext S); [ring | intros; apply get_app_l; lia | easy].
  Qed.

  Lemma number_digits n : 0 <= n ->
    forall k, 0 <= k < L_SampleCount m n -> L_NumberUpto (L_Digits k m n) m n = k.
  Proof.
    revert n. refine (natural_ind _ _ _); [|intros n ? IH]; intro k; unfold_once L_SampleCount_def.
    - unfold_once L_NumberUpto_def. lia.
    - intro. unfold_once L_Digits_def. rewrite number_snoc, IH; [symmetry; apply Z.quot_rem' | |].
      + split; [apply Z.quot_pos | apply Z.quot_lt_upper_bound]; lia.
      + now apply len_digits.
  Qed.

  Lemma digits_number S n : draws m S -> 0 <= n -> n <= len S ->
    0 <= L_NumberUpto S m n < L_SampleCount m n /\
    L_Digits (L_NumberUpto S m n) m n = table n (get S).
  Proof.
    intro range. revert n. refine (natural_ind _ _ _); [|intros n ? IH]; intro;
      unfold_once L_SampleCount_def; unfold_once L_NumberUpto_def.
    - now unfold_once L_Digits_def.
    - destruct IH as (? & digits); [lia|]. specialize (range n ltac:(lia)). split; [nia|].
      now rewrite Z.add_comm, digits_succ, table_succ, digits by lia.
  Qed.

  Lemma number_change S T j n : 0 <= j < n -> agree_but j n S T ->
    L_NumberUpto T m n = L_NumberUpto S m n + L_SampleCount m (n - 1 - j) * (get T j - get S j).
  Proof.
    unfold agree_but. induction n as [n ? | n ? IH] using count_ind; intros ? same; [lia|].
    unfold_once (L_NumberUpto_def T). unfold_once (L_NumberUpto_def S).
    replace (n + 1 - 1 - j) with (n - 1 - j + 1) by lia.
    destruct (Z.eq_dec j n) as [-> | ?]; unfold_once L_SampleCount_def.
    - rewrite (number_ext S) by auto with zarith. ring.
    - rewrite IH, (same n) by auto with zarith. ring.
  Qed.

  Lemma neighbour_number S T j n : draws m S -> len S = n -> 0 <= j < n -> agree_but j n S T ->
    L_Neighbour (L_NumberUpto S m n) m (n - 1 - j) (get T j) = L_NumberUpto T m n.
  Proof.
    intros range ? ? ?. destruct (digits_number S n range) as (? & digits); [lia .. |].
    unfold L_Neighbour. cbv zeta. rewrite (number_change S T j) by easy.
    replace (n - 1 - j) with (-1 + n + -1 * j) by lia.
    rewrite Digits_Nth, digits, get_table by lia. ring.
  Qed.

  Lemma redrawn_sample n k j z : 0 <= k < L_SampleCount m n -> 0 <= j < n -> 0 <= z < m ->
    exists T, len T = n /\ draws m T /\ agree_but (n - 1 - j) n (L_Digits k m n) T /\
              L_NumberUpto T m n = L_Neighbour k m j z.
  Proof.
    intros. pose proof (digits_draws m n base k ltac:(lia)) as range.
    pose proof (len_digits m n ltac:(lia) k) as size_S.
    set (T := table n (fun i => if decide (i = n - 1 - j) then z else get (L_Digits k m n) i)).
    assert (size_T : len T = n) by (unfold T; size).
    assert (agree : agree_but (n - 1 - j) n (L_Digits k m n) T).
    { intros i ? ? ?. unfold T. rewrite get_table by lia. now cases. }
    exists T. splits; try assumption.
    - intros i ?. unfold T. rewrite get_table by lia. cases; [easy | apply range; lia].
    - rewrite <- (neighbour_number _ T (n - 1 - j) n range), number_digits by (assumption || lia).
      unfold T. rewrite get_table by lia. cases; [f_equal|]; lia.
  Qed.

  Lemma sample_count_range n : forall j, j <= n -> 0 < L_SampleCount m j <= L_SampleCount m n.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intros j ?.
    - unfold_once (L_SampleCount_def m j). unfold_once L_SampleCount_def. lia.
    - pose proof (IH n). specialize (IH j).
      destruct (Z.eq_dec j (n + 1)) as [-> | ?]; unfold_once (L_SampleCount_def m (n + 1)); nia.
  Qed.

  Lemma lookup_digits v n k :
    0 <= n -> 0 <= k < L_SampleCount m n -> L_Lookup v m (L_Digits k m n) = v.[k].
  Proof. intros. unfold L_Lookup, L_LookupAt. now rewrite len_digits, number_digits. Qed.
End Numbering.

Lemma distances_table v a k : L_DistancesUpto v a k = table k (fun i => Rabs (v.[i] + -1 * a)).
Proof. by_recursion k L_DistancesUpto_def. Qed.

Theorem Deviation_Tabulated : Goal_Deviation_Tabulated.
Proof.
  intros v p u n ((<- & ?) & (size_v & base) & ?). unfold P_Tabulates. cbv zeta.
  splits; auto with zarith. apply brackets_iff. rewrite distances_table. splits; try size.
  intros k ?. coords. unfold L_LookupDeviation, L_Deviation, L_DeviationAt, L_ValueOn. cbv zeta.
  rewrite (lookup_digits base), expectation_expect, expect_likelihoods, dot_mean by lia.
  rewrite (mean_ext _ (fun k => L_Lookup _ _ _) (L_Coord v)); [lra|].
  rewrite len_likelihoods. intros. apply (lookup_digits base); lia.
Qed.

Theorem Neighbour_Range : Goal_Neighbour_Range.
Proof.
  intros v m n k j z. cbv zeta. intros (? & (size_v & base) & ?).
  destruct (redrawn_sample base n k j z) as (T & ? & range & _ & <-); [lia .. |].
  destruct (digits_number base T n range) as (? & _); [lia .. |].
  pose proof (sample_count_range base n j).
  enough (0 <= L_Digit k m j < m)%Z by lia.
  replace j with (-1 + n + -1 * (n - 1 - j))%Z by lia. rewrite Digits_Nth by lia.
  apply digits_draws; rewrite ?len_digits; lia.
Qed.

Theorem Strides_Range : Goal_Strides_Range.
Proof. intros count stride. unfold P_SmallStrides. cbv zeta. nia. Qed.

Theorem Neighbour_Strides : Goal_Neighbour_Strides.
Proof.
  intros k m j z drawn stride reached. unfold P_Strides, P_Placed, L_Neighbour. cbv zeta. nia.
Qed.

Lemma running_max_le (largest f : Z -> R) c :
  (forall k, largest k =
     if decide (k <= 0)%Z then 0 else Rmax (largest (-1 + k)%Z) (f (-1 + k)%Z)) ->
  forall k, largest k <= c <-> 0 <= c /\ forall i, (0 <= i < k)%Z -> f i <= c.
Proof.
  intro equation. induction k as [k ? | k ? IH] using count_ind; unfold_once equation.
  - split; [split; [easy | lia] | easy].
  - split.
    + intro below. pose proof (Rle_trans _ _ _ (Rmax_r _ _) below).
      apply (Rle_trans _ _ _ (Rmax_l _ _)), IH in below as (? & earlier). split; [easy|].
      intros i ?. destruct (Z.eq_dec i k) as [-> | ?]; [easy | apply earlier; lia].
    + intros (? & all). apply Rmax_lub; [apply IH|]; auto with zarith.
Qed.

Lemma swing_le v m n count c : L_Swing v m n count <= c <-> 0 <= c /\
  forall k j z, (0 <= k < count)%Z -> (0 <= j < n)%Z -> (0 <= z < m)%Z ->
    Rabs (v.[k] + -1 * v.[L_Neighbour k m j z]) <= c.
Proof.
  pose proof (fun k j => running_max_le _ (fun z => Rabs (v.[k] + -1 * v.[L_Neighbour k m j z])) c
    (L_DrawSwing_def v m k j) m) as outcomes.
  pose proof (fun k => running_max_le _ (fun j => L_DrawSwing v m k j m) c
    (L_SampleSwing_def v m k) n) as places.
  rewrite (running_max_le (L_Swing v m n) (fun k => L_SampleSwing v m k n))
    by (intro; rewrite Rmax_comm; apply L_Swing_def).
  split; intros (? & all); (split; [easy|]); intros.
  - apply outcomes; [apply places|]; auto.
  - apply places. split; [easy|]. intros. apply outcomes. auto.
Qed.

Theorem Swing_Exact : Goal_Swing_Exact.
Proof.
  intros v m n c ((<- & base) & ?). rewrite swing_le.
  unfold P_BoundedDifferences, L_ValueOn, L_Lookup, L_LookupAt. split.
  - intro bounded. pose proof Digits_Sample as sample. hnf in sample. split.
    + eapply Rle_trans; [apply Rabs_pos | apply (bounded (L_Digits 0 m n) (L_Digits 0 m n) 0%Z)];
        auto using len_digits with zarith.
    + intros k j z ? ? ?.
      destruct (redrawn_sample base n k j z) as (T & size_T & ? & agree & <-); auto.
      apply (bounded _ _ _) in agree; auto using len_digits with zarith.
      * now rewrite size_T, len_digits, number_digits in agree by lia.
      * apply is_sample_iff. now rewrite size_T.
  - intros (? & all) S T j size_S size_T (_ & in_S)%is_sample_iff (_ & in_T)%is_sample_iff agree.
    rewrite size_S, size_T. destruct (decide (0 <= j < n)%Z).
    + rewrite <- (neighbour_number base S T j) by assumption.
      apply all; [apply (digits_number base S n in_S) | | apply in_T]; lia.
    + rewrite (number_ext S T) by (intros; apply agree; lia). cases; lra.
Qed.
