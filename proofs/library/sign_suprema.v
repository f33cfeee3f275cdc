(* The mean over random signs of a supremum, and the contraction lemma. *)
Require Export Proofs.library.suprema Proofs.library.reals.
Require Import FunctionalExtensionality.

Section Signs.
  Context {T : Type} (K : T -> Prop).
  Implicit Types (A f g : T -> R) (u v : Z -> T -> R).

  Definition bounded_on f : Prop := exists b, forall x, K x -> - b <= f x <= b.

  Lemma bounded_zero : bounded_on (fun _ => 0).
  Proof. exists 0. intros. lra. Qed.

  Lemma bounded_plus f g : bounded_on f -> bounded_on g -> bounded_on (fun x => f x + g x).
  Proof.
    intros (a & in_a) (b & in_b). exists (a + b). intros x inside.
    specialize (in_a x inside). specialize (in_b x inside). lra.
  Qed.

  Lemma bounded_minus f g : bounded_on f -> bounded_on g -> bounded_on (fun x => f x - g x).
  Proof. intros ? (b & in_b). apply bounded_plus; [easy|]. exists b. intros x ?%in_b. lra. Qed.

  Lemma bounded_le_sup f x : bounded_on f -> K x -> f x <= sup K f.
  Proof. intros (b & within). apply (le_sup K f b), within. Qed.

  Local Hint Resolve bounded_plus bounded_minus : core.

  (* The mean of the supremum of A +- u 0 +- ... +- u (n - 1). *)
  Definition sign_sup u : Z -> (T -> R) -> R :=
    upto (sup K) (fun earlier j A =>
      (earlier (fun x => A x + u j x) + earlier (fun x => A x - u j x)) / 2).

  Lemma sign_sup_empty u n A : (n <= 0)%Z -> sign_sup u n A = sup K A.
  Proof. intro. unfold sign_sup. now rewrite upto_empty. Qed.

  Lemma sign_sup_succ u n A : (0 <= n)%Z -> sign_sup u (n + 1) A
    = (sign_sup u n (fun x => A x + u n x) + sign_sup u n (fun x => A x - u n x)) / 2.
  Proof. intro. unfold sign_sup. now rewrite upto_succ. Qed.

  Lemma sign_sup_ext u v n : (forall j, (0 <= j < n)%Z -> u j = v j) ->
    forall A, sign_sup u n A = sign_sup v n A.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intros same A; [now rewrite !sign_sup_empty|].
    now rewrite !sign_sup_succ, !IH, same by auto with zarith.
  Qed.

  Context (point : T) (inside : K point).

  Definition contracts f g : Prop :=
    bounded_on f /\ bounded_on g /\ forall x y, K x -> K y -> f x - f y <= Rabs (g x - g y).

  Lemma sup_contraction f g A : contracts f g -> bounded_on A ->
    sup K (fun x => A x + f x) + sup K (fun x => A x - f x)
    <= sup K (fun x => A x + g x) + sup K (fun x => A x - g x).
  Proof.
    intros (_ & ? & closer) ?. set (total := sup K (fun x => A x + g x) + _).
    enough (sup K (fun x => A x + f x) <= total - sup K (fun x => A x - f x)) by lra.
    apply (sup_le K _ point _ inside). intros x in_x.
    enough (sup K (fun x => A x - f x) <= total - (A x + f x)) by lra.
    apply (sup_le K _ point _ inside). intros y in_y.
    assert (both : forall a b, K a -> K b -> (A a + g a) + (A b - g b) <= total).
    { intros. apply Rplus_le_compat;
        [apply (bounded_le_sup (fun x => A x + g x)) | apply (bounded_le_sup (fun x => A x - g x))];
        auto. }
    generalize (both x y in_x in_y) (both y x in_y in_x) (closer x y in_x in_y). cases; lra.
  Qed.

  Lemma contraction_step f g u n : contracts f g ->
    (forall j, (0 <= j < n)%Z -> bounded_on (u j)) -> forall A, bounded_on A ->
    sign_sup u n (fun x => A x + f x) + sign_sup u n (fun x => A x - f x)
    <= sign_sup u n (fun x => A x + g x) + sign_sup u n (fun x => A x - g x).
  Proof.
    intro. induction n as [n ? | n ? IH] using count_ind; intros bounded A ?.
    { rewrite !sign_sup_empty by easy. now apply sup_contraction. }
    assert (bounded_on (u n)) by (apply bounded; lia). specialize (IH ltac:(auto with zarith)).
    pose proof (IH (fun x => A x + u n x) ltac:(auto)) as up.
    pose proof (IH (fun x => A x - u n x) ltac:(auto)) as down.
    assert (swap : forall f g, (fun x => A x + f x + g x) = (fun x => A x + g x + f x))
      by (intros; extensionality x; ring).
    rewrite !sign_sup_succ by easy. unfold Rminus in *.
    rewrite !(swap _ (u n)), !(swap _ (fun x => - u n x)). lra.
  Qed.

  Lemma contraction_lemma u v n : (forall j, (0 <= j < n)%Z -> contracts (u j) (v j)) ->
    forall A, bounded_on A -> sign_sup u n A <= sign_sup v n A.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intros closer A bounded.
    { rewrite !sign_sup_empty by easy. lra. }
    assert (last : contracts (u n) (v n)) by (apply closer; lia). pose proof (proj1 last).
    specialize (IH ltac:(auto with zarith)). rewrite !sign_sup_succ by easy.
    pose proof (IH (fun x => A x + u n x) ltac:(auto)).
    pose proof (IH (fun x => A x - u n x) ltac:(auto)).
    pose proof (contraction_step _ _ v n last ltac:(intros; apply closer; lia) A bounded). lra.
  Qed.
End Signs.
