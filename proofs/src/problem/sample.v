(* The list of the counts in a C array. *)
Require Import Spec.src.problem.sample Proofs.library.lists.

Lemma count_list_table memory counts m :
  L_CountList memory counts m = table m (fun z => memory (shift_sint32 counts z)).
Proof. by_recursion m L_CountList_def. Qed.

Theorem CountList_Length : Goal_CountList_Length.
Proof. hnf. intros. now rewrite count_list_table, len_table. Qed.

Theorem CountList_Nth : Goal_CountList_Nth.
Proof. hnf. cbv zeta. intros. now rewrite count_list_table, get_table. Qed.
