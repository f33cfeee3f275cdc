(* Lists of rows: their products with a vector, their columns and their mixtures. *)
Require Export Proofs.library.vectors.

Lemma shaped_rows A m d : P_Shaped A m d -> len A = m.
Proof. intro shaped. apply shaped. Qed.

Lemma shaped_row A m d z : P_Shaped A m d -> (0 <= z < m)%Z -> len (get A z) = d.
Proof. intros shaped ?. apply shaped; lia. Qed.

Lemma products_table A u : L_Products A u = table (len A) (fun z => L_Dot (get A z) u).
Proof. unfold L_Products. generalize (len A) as n. intro. by_recursion n L_ProductsUpto_def. Qed.

Lemma column_table A i : L_Column A i = table (len A) (fun z => (get A z).[i]).
Proof. unfold L_Column. generalize (len A) as n. intro. by_recursion n L_ColumnUpto_def. Qed.

Lemma mixture_table w A d : L_Mixture w A d = table d (fun i => L_Dot w (L_Column A i)).
Proof. by_recursion d L_Mixture_def. Qed.

Lemma len_products A u : len (L_Products A u) = len A.
Proof. rewrite products_table. size. Qed.

Lemma len_column A i : len (L_Column A i) = len A.
Proof. rewrite column_table. size. Qed.

Lemma len_mixture w A d : (0 <= d)%Z -> len (L_Mixture w A d) = d.
Proof. rewrite mixture_table. apply len_table. Qed.

#[export] Hint Rewrite len_products len_column len_mixture using size : size.

Lemma coord_products A u z : (0 <= z < len A)%Z -> (L_Products A u).[z] = L_Dot (get A z) u.
Proof. intro. now rewrite products_table, coord_table. Qed.

Lemma coord_column A i z : (0 <= z < len A)%Z -> (L_Column A i).[z] = (get A z).[i].
Proof. intro. now rewrite column_table, coord_table. Qed.

Lemma coord_mixture w A d i : (0 <= i < d)%Z -> (L_Mixture w A d).[i] = L_Dot w (L_Column A i).
Proof. intro. now rewrite mixture_table, coord_table. Qed.

#[export] Hint Rewrite coord_products coord_column coord_mixture using size : coords.

Lemma dot_mixture w A m d u : P_Shaped A m d -> len w = m -> (0 <= d)%Z ->
  L_Dot (L_Mixture w A d) u = L_Dot w (L_Products A u).
Proof.
  intros shaped <- ?. pose proof (shaped_rows _ _ _ shaped). rewrite !dot_sum, len_mixture by easy.
  transitivity (sum d (fun i => sum (len w) (fun z => w.[z] * ((get A z).[i] * u.[i])))).
  - termwise i. coords. rewrite dot_sum. termwise z. coords. ring.
  - rewrite sum_swap. termwise z. coords.
    now rewrite dot_sum, (shaped_row _ _ _ _ shaped), sum_scale.
Qed.
