(* What why3/coq.drv and the gate translate ACSL's built-ins to. Trusted. *)
Require Export ZArith Reals List Lia Lra Psatz.
Require Import Classical_Prop.
Open Scope R_scope.

(* ACSL's `a ? b : c` may test any proposition. *)
Lemma decide (P : Prop) : {P} + {~ P}.
Proof.
  destruct (ClassicalDedekindReals.sig_not_dec P); [left; now apply NNPP | now right].
Qed.

(* A value that ACSL leaves unspecified. Qed hides which one stands for it. *)
Class Unspecified (A : Type) := { unspecified : A }.
#[export] Instance unspecified_real : Unspecified R. Proof. exact {| unspecified := 0 |}. Qed.
#[export] Instance unspecified_int : Unspecified Z. Proof. exact {| unspecified := 0%Z |}. Qed.
#[export] Instance unspecified_list A : Unspecified (list A).
Proof. exact {| unspecified := nil |}. Qed.
#[export] Instance unspecified_map A B `{Unspecified B} : Unspecified (A -> B).
Proof. exact {| unspecified := fun _ => unspecified |}. Qed.

(* \length and \nth *)
Definition len {A} (l : list A) : Z := Z.of_nat (length l).

Fixpoint get {A} `{Unspecified A} (l : list A) (i : Z) : A :=
  match l with
  | nil => unspecified
  | a :: rest => if (i =? 0)%Z then a else get rest (i - 1)
  end.

(* WP's pointers: a block and an offset. *)
Definition address : Type := Z * Z.
Definition shift (p : address) (k : Z) : address := (fst p, (snd p + k)%Z).
Definition is_uint32 (k : Z) : Prop := (0 <= k < 4294967296)%Z.
Definition is_sint32 (k : Z) : Prop := (-2147483648 <= k < 2147483648)%Z.

(* A recursive ACSL definition counts its last argument down to zero. The gate defines it as its
   body, unrolled that many times, and proves WP's equation for it with `unrolls`. *)
Fixpoint unroll {T} `{Unspecified T} (body : T -> T) (k : nat) : T :=
  body (match k with O => unspecified | S j => unroll body j end).

Lemma unroll_base {T} `{Unspecified T} (body : T -> T) n :
  (n <= 0)%Z -> unroll body (Z.to_nat n) = body unspecified.
Proof. intro. now replace (Z.to_nat n) with O by lia. Qed.

Lemma unroll_step {T} `{Unspecified T} (body : T -> T) n :
  ~ (n <= 0)%Z -> unroll body (Z.to_nat n) = body (unroll body (Z.to_nat (-1 + n))).
Proof. intro. now replace (Z.to_nat n) with (S (Z.to_nat (-1 + n))) by lia. Qed.

Ltac unrolls f n :=
  unfold f at 1; cbv zeta; destruct (decide (n <= 0)%Z);
  [rewrite unroll_base by assumption | rewrite unroll_step by assumption];
  cbv beta; destruct (decide (n <= 0)%Z); first [contradiction | reflexivity].
