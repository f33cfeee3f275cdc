(* Rad(K, S) for the rows that a sample draws: a mean of suprema, and at most L Rad(K, n). *)
Require Export Spec.definitions.drawn Spec.definitions.rademacher.
Require Export Proofs.library.sign_suprema Proofs.library.samples Proofs.library.dual_norm.
Require Import Proofs.library.rad FunctionalExtensionality.

Lemma drawn_table A S : L_Drawn A S = table (len S) (fun j => get A (get S j)).
Proof. unfold L_Drawn. generalize (len S) as n. intro. by_recursion n L_DrawnUpto_def. Qed.

Lemma get_drawn A S j : (0 <= j < len S)%Z -> get (L_Drawn A S) j = get A (get S j).
Proof. intro. now rewrite drawn_table, get_table. Qed.

Lemma drawn_shaped A m d S : P_Shaped A m d -> draws m S -> P_Shaped (L_Drawn A S) (len S) d.
Proof.
  intros shaped drawn. split; [rewrite drawn_table; size|]. intros. rewrite get_drawn by easy.
  now apply (shaped_row _ _ _ _ shaped), drawn.
Qed.

Lemma dot_bounded_on N d g : P_IsNorm N d -> len g = d -> bounded_on (P_InBall N d) (L_Dot g).
Proof.
  intros norm ?. exists (L_DualNorm N d g). intros.
  now apply (dual_bound_ball (dual_norm_pair norm)).
Qed.

Lemma sample_rad_signs N d G n : P_Shaped G n d -> (0 < n)%Z ->
  L_SampleRad N d G = sign_sup (P_InBall N d) (fun j => L_Dot (get G j)) n (fun _ => 0) / IZR n.
Proof.
  intros shaped ?. pose proof (fun j => shaped_row _ _ _ j shaped) as row.
  enough (same : forall k, (k <= n)%Z -> forall v, len v = d ->
    L_SignMean N d G v k = sign_sup (P_InBall N d) (fun j => L_Dot (get G j)) k (L_Dot v)).
  { unfold L_SampleRad. cbv zeta. specialize (row 0%Z).
    rewrite (shaped_rows _ _ _ shaped), same by size.
    do 2 f_equal. extensionality x. rewrite dot_scaled_l. ring. }
  induction k as [k ? | k ? IH] using count_ind; intros; unfold_once L_SignMean_def.
  { now rewrite sign_sup_empty. }
  specialize (row k ltac:(lia)). rewrite sign_sup_succ, !IH by size.
  do 3 f_equal; extensionality x; [apply dot_plus_l | apply dot_minus_l]; lia.
Qed.

Lemma sample_rad_le_scaled N d G n L : P_IsNorm N d -> P_Shaped G n d -> (0 < n)%Z ->
  (forall j, (0 <= j < n)%Z -> L_DualNorm N d (get G j) <= L) ->
  L_SampleRad N d G <= L * L_Rad N d n.
Proof.
  intros norm shaped count short. pose proof (fun j => shaped_row _ _ _ j shaped) as row.
  assert (dimension : (0 <= d)%Z) by (rewrite <- (row 0%Z) by lia; apply len_nonnegative).
  apply Rmult_le_reg_l with (IZR n); [now apply IZR_lt|].
  rewrite (sample_rad_spread N d n G (fun j => L_Coord (get G j))) by easy.
  eapply Rle_trans; [apply (spread_le_scaled norm dimension n _ L count) | lra].
  intros. rewrite dual_coords; auto.
Qed.
