(* The lengths and coordinates of ACSL's vectors, and their inner product. *)
Require Export Spec.definitions.vectors Proofs.library.sums Proofs.library.lists.

Notation "u .[ i ]" := (L_Coord u i) (at level 2, left associativity, format "u .[ i ]").

Lemma coord_table n f i : (0 <= i < n)%Z -> (table n f).[i] = f i.
Proof. apply get_table. Qed.

Lemma vector_ext u v : len u = len v -> (forall i, (0 <= i < len u)%Z -> u.[i] = v.[i]) -> u = v.
Proof. apply list_ext. Qed.

Lemma within_iff u low high :
  P_Within u low high <-> forall i, (0 <= i < len u)%Z -> low <= u.[i] <= high.
Proof. split; intros within i; cbv zeta; intros; split; apply within; lia. Qed.

Lemma within_at u low high i : P_Within u low high -> (0 <= i < len u)%Z -> low <= u.[i] <= high.
Proof. rewrite within_iff. auto. Qed.

Lemma sum_coords u : L_Sum u = sum (len u) (L_Coord u).
Proof. unfold L_Sum. generalize (len u) as n. intro. by_recursion n L_SumUpto_def. Qed.

Lemma dot_sum u v : L_Dot u v = sum (len u) (fun i => u.[i] * v.[i]).
Proof. unfold L_Dot. generalize (len u) as n. intro. by_recursion n L_DotUpto_def. Qed.

Lemma plus_table u v : L_Plus u v = table (len u) (fun i => u.[i] + v.[i]).
Proof. unfold L_Plus. generalize (len u) as n. intro. by_recursion n L_PlusUpto_def. Qed.

Lemma scaled_table a u : L_Scaled a u = table (len u) (fun i => a * u.[i]).
Proof. unfold L_Scaled. generalize (len u) as n. intro. by_recursion n L_ScaledUpto_def. Qed.

Lemma floored_table a u : L_Floored a u = table (len u) (fun i => Rmax a u.[i]).
Proof. unfold L_Floored. generalize (len u) as n. intro. by_recursion n L_FlooredUpto_def. Qed.

Lemma len_plus u v : len (L_Plus u v) = len u.
Proof. rewrite plus_table. size. Qed.

Lemma len_scaled a u : len (L_Scaled a u) = len u.
Proof. rewrite scaled_table. size. Qed.

Lemma len_minus u v : len (L_Minus u v) = len u.
Proof. apply len_plus. Qed.

Lemma len_floored a u : len (L_Floored a u) = len u.
Proof. rewrite floored_table. size. Qed.

#[export] Hint Rewrite len_minus len_plus len_scaled len_floored : size.

Lemma coord_plus u v i : (0 <= i < len u)%Z -> (L_Plus u v).[i] = u.[i] + v.[i].
Proof. intro. now rewrite plus_table, coord_table. Qed.

Lemma coord_scaled a u i : (0 <= i < len u)%Z -> (L_Scaled a u).[i] = a * u.[i].
Proof. intro. now rewrite scaled_table, coord_table. Qed.

Lemma coord_minus u v i :
  (0 <= i < len u /\ i < len v)%Z -> (L_Minus u v).[i] = u.[i] - v.[i].
Proof. intro. unfold L_Minus. rewrite coord_plus, coord_scaled by lia. ring. Qed.

Lemma coord_floored a u i : (0 <= i < len u)%Z -> (L_Floored a u).[i] = Rmax a u.[i].
Proof. intro. now rewrite floored_table, coord_table. Qed.

#[export] Hint Rewrite coord_minus coord_plus coord_scaled coord_floored coord_table
  using size : coords.

Ltac coords := autorewrite with coords.

(* Prove two vectors equal, coordinate by coordinate. *)
Ltac coordinatewise i :=
  let range := fresh "range" in
  apply vector_ext; [size | intros i range; autorewrite with size in range; coords].

Lemma dot_scaled g a u : len g = len u -> L_Dot g (L_Scaled a u) = a * L_Dot g u.
Proof. intro. rewrite !dot_sum. termwise i. coords. ring. Qed.

Lemma dot_minus g u v :
  len g = len u -> len g = len v -> L_Dot g (L_Minus u v) = L_Dot g u - L_Dot g v.
Proof. intros. rewrite !dot_sum. termwise i. coords. ring. Qed.

Lemma dot_comm u v : len u = len v -> L_Dot u v = L_Dot v u.
Proof. intro same. rewrite !dot_sum, same. termwise i. ring. Qed.

Lemma dot_scaled_l a g u : L_Dot (L_Scaled a g) u = a * L_Dot g u.
Proof. rewrite !dot_sum, len_scaled. termwise i. coords. ring. Qed.

Lemma dot_plus_l g h u : len g = len h -> L_Dot (L_Plus g h) u = L_Dot g u + L_Dot h u.
Proof. intro same. rewrite !dot_sum, len_plus, <- same. termwise i. coords. ring. Qed.

Lemma dot_minus_l g h u : len g = len h -> L_Dot (L_Minus g h) u = L_Dot g u - L_Dot h u.
Proof. intro same. rewrite !dot_sum, len_minus, <- same. termwise i. coords. ring. Qed.

Lemma coord_le_largest u i : (0 <= i < len u)%Z -> u.[i] <= L_Largest u.
Proof.
  apply (le_running_max (L_LargestUpto u)). intros. unfold_once L_LargestUpto_def. cases; lra.
Qed.

Lemma largest_attained u : (0 < len u)%Z -> exists i, (0 <= i < len u)%Z /\ L_Largest u = u.[i].
Proof.
  enough (attained : forall n, exists i, (0 <= i < Z.max 1 n)%Z /\ L_LargestUpto u n = u.[i]).
  { intro. destruct (attained (len u)) as (i & ? & ?). exists i. split; [lia | easy]. }
  induction n as [n ? | n ? (i & ? & IH)] using count_ind; unfold_once L_LargestUpto_def.
  - exists 0%Z. split; [lia | easy].
  - rewrite IH. cases; eexists; (split; [|reflexivity]); lia.
Qed.
