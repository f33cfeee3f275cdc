(* The sample of a tally lists the draws of outcome 0, then those of outcome 1, and so on. *)
Require Import Spec.lemmas.draws Proofs.library.samples Proofs.lemmas.frequencies.
Local Open Scope Z_scope.

Section Tally.
  Context {counts : list Z} (tally : P_IsTally counts).

  Lemma count_nonnegative z : 0 <= z < len counts -> 0 <= get counts z.
  Proof. destruct tally as (nonnegative & _). intro. apply nonnegative; lia. Qed.

  Lemma len_sample_upto n :
    n <= len counts -> len (L_SampleUpto counts n) = L_DrawsBefore counts n.
  Proof.
    induction n as [n ? | n ? IH] using count_ind; intro;
      unfold_once L_SampleUpto_def; unfold_once L_DrawsBefore_def; [easy|].
    rewrite len_app, copies_table, len_table, IH by (lia || apply count_nonnegative; lia). lia.
  Qed.

  Lemma get_sample_upto j z n :
    L_DrawsBefore counts z <= j < L_DrawsBefore counts (z + 1) -> 0 <= z < n -> n <= len counts ->
    j < len (L_SampleUpto counts n) /\ get (L_SampleUpto counts n) j = z.
  Proof.
    intro range. induction n as [n ? | n ? IH] using count_ind; intros; [lia|].
    pose proof (len_sample_upto z ltac:(lia)). pose proof (len_nonnegative (L_SampleUpto counts z)).
    pose proof (count_nonnegative n ltac:(lia)).
    unfold_once L_SampleUpto_def. rewrite len_app, copies_table, len_table by easy.
    destruct (Z.eq_dec z n) as [-> | ?].
    - revert range. unfold_once (L_DrawsBefore_def counts (n + 1)). intro.
      rewrite get_app_r, get_table by lia. lia.
    - destruct IH; try lia. rewrite get_app_l by lia. lia.
  Qed.
End Tally.

Theorem SampleOf_Length : Goal_SampleOf_Length.
Proof.
  intro counts. cbv zeta. intro tally. split.
  - symmetry. now apply len_sample_upto.
  - apply (Frequencies_Weigh counts tally).
Qed.

Theorem SampleOf_Nth : Goal_SampleOf_Nth.
Proof.
  intros counts j z locates. unpack locates. rewrite (Z.add_comm 1) in *.
  apply get_sample_upto; (assumption || lia).
Qed.
