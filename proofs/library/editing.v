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

Lemma len_repeated a n : (0 <= n)%Z -> len (L_Repeated a n) = n.
Proof. rewrite repeated_table. apply len_table. Qed.

Lemma coord_repeated a n i : (0 <= i < n)%Z -> (L_Repeated a n).[i] = a.
Proof. intro. now rewrite repeated_table, coord_table. Qed.

Lemma coord_replaced u k a i :
  (0 <= i < len u)%Z -> (L_Replaced u k a).[i] = if decide (i = k) then a else u.[i].
Proof. intro. now rewrite replaced_table, coord_table. Qed.

#[export] Hint Rewrite len_replaced : size.
#[export] Hint Rewrite coord_repeated coord_replaced using size : coords.

Lemma dot_zeros n u : (0 <= n)%Z -> L_Dot (L_Repeated 0 n) u = 0.
Proof. intro. rewrite dot_sum, len_repeated by easy. apply sum_zero. intros. coords. ring. Qed.
