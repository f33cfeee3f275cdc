(* The lengths and coordinates of constant vectors, and of vectors with one coordinate replaced. *)
Require Export Spec.definitions.editing Proofs.library.vectors.

Lemma repeated_table a n : L_Repeated a n = table n (fun _ => a).
Proof. by_recursion n L_Repeated_def. Qed.

Lemma replaced_table u k a :
  L_Replaced u k a = table (len u) (fun i => if decide (i = k) then a else u.[i]).
Proof.
  unfold L_Replaced. generalize (len u) as n. intro. by_recursion n L_ReplacedUpto_def.
  cases; (reflexivity || lia).
Qed.

Lemma len_replaced u k a : len (L_Replaced u k a) = len u.
Proof. rewrite replaced_table. size. Qed.

Lemma coord_repeated a n i : (0 <= i < n)%Z -> (L_Repeated a n).[i] = a.
Proof. intro. now rewrite repeated_table, coord_table. Qed.

Lemma coord_replaced u k a i :
  (0 <= i < len u)%Z -> (L_Replaced u k a).[i] = if decide (i = k) then a else u.[i].
Proof. intro. now rewrite replaced_table, coord_table. Qed.

#[export] Hint Rewrite len_replaced : size.
#[export] Hint Rewrite coord_repeated coord_replaced using size : coords.
