(* Lists indexed by integers, and the table of a function's first n values. *)
Require Export Proofs.library.recursion.
Export ListNotations.
Local Open Scope Z_scope.

Definition table {A} (n : Z) (f : Z -> A) : list A := upto [] (fun l i => l ++ [f i]) n.

Lemma table_empty {A} n (f : Z -> A) : n <= 0 -> table n f = [].
Proof. apply upto_empty. Qed.

Lemma table_succ {A} n (f : Z -> A) : 0 <= n -> table (n + 1) f = table n f ++ [f n].
Proof. exact (upto_succ _ _ n). Qed.

#[export] Hint Rewrite @table_empty @table_succ using lia : count.

Lemma len_nonnegative {A} (l : list A) : 0 <= len l.
Proof. unfold len. lia. Qed.

Lemma len_app {A} (l m : list A) : len (l ++ m) = len l + len m.
Proof. unfold len. rewrite app_length. lia. Qed.

Lemma len_snoc {A} (l : list A) a : len (l ++ [a]) = len l + 1.
Proof. apply len_app. Qed.

Lemma len_table {A} n (f : Z -> A) : 0 <= n -> len (table n f) = n.
Proof.
  revert n. apply natural_ind; [reflexivity|].
  intros n ? IH. now rewrite table_succ, len_snoc, IH.
Qed.

(* Prove a fact about lengths and indices. *)
Ltac arithmetic := solve [assumption | reflexivity | unfold len in *; lia].
Ltac size := solve [assumption | autorewrite with size; arithmetic].
#[export] Hint Rewrite @len_snoc @len_table using size : size.

Lemma in_table {A} n (f : Z -> A) i : 0 <= i < n -> In (f i) (table n f).
Proof.
  induction n as [n ? | n ? IH] using count_ind; intro; [lia|].
  rewrite table_succ, in_app_iff by lia.
  destruct (Z.eq_dec i n) as [-> | ?]; [right; now left | left; apply IH; lia].
Qed.

Section Get.
  Context {A : Type} `{Unspecified A}.
  Implicit Types l m : list A.

  Lemma get_app_l l m i : 0 <= i < len l -> get (l ++ m) i = get l i.
  Proof.
    unfold len. revert i. induction l as [|a l IH]; intros i ?; cbn [length app get] in *; [lia|].
    destruct (Z.eqb_spec i 0); [easy | apply IH; lia].
  Qed.

  Lemma get_app_r l m i : len l <= i -> get (l ++ m) i = get m (i - len l).
  Proof.
    unfold len. revert i. induction l as [|a l IH]; intros i ?; cbn [length app get] in *.
    - f_equal. lia.
    - destruct (Z.eqb_spec i 0); [lia|]. rewrite IH by lia. f_equal. lia.
  Qed.

  Lemma get_last l a i : i = len l -> get (l ++ [a]) i = a.
  Proof. intros ->. now rewrite get_app_r, Z.sub_diag. Qed.

  Lemma get_table n (f : Z -> A) i : 0 <= i < n -> get (table n f) i = f i.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intro; [lia|].
    rewrite table_succ by lia. destruct (Z.eq_dec i n) as [-> | ?].
    - apply get_last. size.
    - rewrite get_app_l by size. apply IH. lia.
  Qed.

  Lemma table_get l : table (len l) (get l) = l.
  Proof.
    enough (prefix : forall m, table (len l) (get (l ++ m)) = l)
      by (specialize (prefix []); now rewrite app_nil_r in prefix).
    induction l as [|a l IH] using rev_ind; intro m; [reflexivity|].
    rewrite len_snoc, table_succ, get_app_l, get_last by size. now rewrite <- app_assoc, IH.
  Qed.

  Lemma table_ext n (f g : Z -> A) : (forall i, 0 <= i < n -> f i = g i) -> table n f = table n g.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intro same; autorewrite with count; [easy|].
    now rewrite IH, same by auto with zarith.
  Qed.

  Lemma list_ext l m : len l = len m -> (forall i, 0 <= i < len l -> get l i = get m i) -> l = m.
  Proof.
    intros same ?. rewrite <- (table_get l), <- (table_get m), <- same. now apply table_ext.
  Qed.
End Get.
