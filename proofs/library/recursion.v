(* Recursion and induction on an integer that counts up from zero, as ACSL's definitions do. *)
Require Export Proofs.library.tactics.
Local Open Scope Z_scope.

Lemma count_ind (P : Z -> Prop) :
  (forall n, n <= 0 -> P n) -> (forall n, 0 <= n -> P n -> P (n + 1)) -> forall n, P n.
Proof.
  intros base step n. destruct (Z_le_gt_dec n 0); [auto|].
  apply natlike_ind; [apply base; lia | exact step | lia].
Qed.

(* Induction on n, for a goal of the form 0 <= n -> _. *)
Lemma natural_ind (P : Z -> Prop) :
  P 0 -> (forall n, 0 <= n -> P n -> P (n + 1)) -> forall n, 0 <= n -> P n.
Proof. exact (natlike_ind P). Qed.

Lemma le_running_max (top f : Z -> R) : (forall n, 0 <= n -> top (n + 1) = Rmax (top n) (f n)) ->
  forall n i, 0 <= i < n -> (f i <= top n)%R.
Proof.
  intros step n i. induction n as [n ? | n ? IH] using count_ind; intro; [lia|].
  rewrite step by easy. destruct (Z.eq_dec i n) as [-> | ?]; [apply Rmax_r|].
  eapply Rle_trans; [apply IH; lia | apply Rmax_l].
Qed.

Definition upto {T} (start : T) (step : T -> Z -> T) (n : Z) : T :=
  nat_rect _ start (fun i previous => step previous (Z.of_nat i)) (Z.to_nat n).

Lemma upto_empty {T} (start : T) step n : n <= 0 -> upto start step n = start.
Proof. intro. unfold upto. now replace (Z.to_nat n) with O by lia. Qed.

Lemma upto_succ {T} (start : T) step n :
  0 <= n -> upto start step (n + 1) = step (upto start step n) n.
Proof.
  intro. unfold upto. replace (Z.to_nat (n + 1)) with (S (Z.to_nat n)) by lia.
  simpl. now rewrite Z2Nat.id.
Qed.

(* Unfold one call of a recursive ACSL function by its equation, on the branch that applies. *)
Ltac unfold_once equation :=
  rewrite equation; cbv zeta;
  match goal with |- context [decide (?n <= 0)] =>
    destruct (decide (n <= 0)) as [branch | branch]; try (exfalso; lia); clear branch;
    try match n with ?m + 1 => replace (-1 + (m + 1)) with m by lia end
  end.

#[export] Hint Rewrite @upto_empty @upto_succ using lia : count.

(* Prove that a recursive ACSL function of n is a given sum, table or other use of upto. *)
Ltac by_recursion n equation :=
  let IH := fresh "IH" in
  induction n as [n ? | n ? IH] using count_ind; unfold_once equation; rewrite ?IH;
  autorewrite with count; try solve [reflexivity | ring].
