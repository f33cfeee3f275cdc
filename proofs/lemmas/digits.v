(* The draws of a numbered sample are the digits of its number. *)
Require Import Spec.lemmas.digits Proofs.library.expectation.
Local Open Scope Z_scope.

Theorem Digits_Length : Goal_Digits_Length.
Proof. intros k m n ?. now apply len_digits. Qed.

Theorem Digits_Nth : Goal_Digits_Nth.
Proof.
  intros k m n j ? ?. revert k. induction n as [n ? | n ? IH] using count_ind; intros; [lia|].
  unfold_once L_Digits_def. replace (-1 + (n + 1) + -1 * j) with (-1 + n + -1 * j + 1) by lia.
  destruct (Z.eq_dec j n) as [-> | ?]; unfold_once L_Digit_def.
  - now rewrite get_last by now rewrite len_digits.
  - rewrite get_app_l by (rewrite len_digits; lia).
    rewrite Z.add_assoc. apply IH; [lia | now apply Z.quot_pos].
Qed.

Lemma digits_draws m n : 0 < m -> forall k, 0 <= k -> draws m (L_Digits k m n).
Proof.
  intro. induction n as [n ? | n ? IH] using count_ind; intros; unfold_once L_Digits_def.
  - apply draws_nil.
  - apply draws_snoc; [now apply IH, Z.quot_pos | now apply Z.rem_bound_pos].
Qed.

Theorem Digits_Sample : Goal_Digits_Sample.
Proof.
  intros k m n ? ? ?. apply is_sample_iff. rewrite len_digits by lia. auto using digits_draws.
Qed.
