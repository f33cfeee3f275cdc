(* The list of the losses in a C array. The proofs name neither WP's memories nor its layouts. *)
Require Import Spec.src.problem.problem Proofs.library.lists.

Theorem LossList_Length : Goal_LossList_Length.
Proof.
  hnf. intros. match goal with n : Z |- _ => induction n as [n ? | n ? IH] using count_ind end;
    unfold_once L_LossList_def; [cbn; lia | now rewrite len_snoc, IH].
Qed.

Theorem LossList_Nth : Goal_LossList_Nth.
Proof.
  hnf. intros. match goal with _ : (?z < ?n)%Z |- _ =>
    induction n as [n ? | n ? IH] using count_ind; [lia|]; destruct (Z.eq_dec z n) as [-> | ?]
  end; unfold_once L_LossList_def.
  - now rewrite get_last by now rewrite LossList_Length.
  - rewrite get_app_l by (rewrite LossList_Length; (assumption || lia)). apply IH. lia.
Qed.
