(* The spread of n rows: the mean dual norm of their signed sum, which is n Rad(K, S). *)
Require Export Spec.definitions.rademacher Proofs.library.vector_walks Proofs.library.dual_norm.
Require Import Proofs.library.matrices.

Definition dual (N : A_Function) (d : Z) (f : Z -> R) : R := L_DualNorm N d (table d f).

Definition spread N d n G : R := signs n (fun s => dual N d (signed_rows n s G)).

Definition unit_rows N d n (G : Z -> Z -> R) := forall j, (0 <= j < n)%Z -> dual N d (G j) <= 1.

Lemma dual_ext N d f g : (forall i, (0 <= i < d)%Z -> f i = g i) -> dual N d f = dual N d g.
Proof. intro. unfold dual. f_equal. now apply table_ext. Qed.

Lemma dual_coords N d g : len g = d -> dual N d (L_Coord g) = L_DualNorm N d g.
Proof. intros <-. unfold dual. f_equal. apply table_get. Qed.

Lemma sign_mean_signs N d G n : (forall j, (0 <= j < n)%Z -> len (get G j) = d) ->
  forall v, len v = d -> L_SignMean N d G v n =
  signs n (fun s => dual N d (fun i => v.[i] + signed n s (fun j => (get G j).[i]))).
Proof.
  induction n as [n ? | n ? IH] using count_ind; intros sized v ?; unfold_once L_SignMean_def.
  - rewrite signs_empty, <- dual_coords by easy. apply dual_ext. intros. unfold signed.
    rewrite sum_empty by easy. ring.
  - pose proof (sized n ltac:(lia)). rewrite signs_succ, !IH by (size || auto with zarith).
    unfold Rdiv. rewrite Rmult_comm, <- signs_plus, <- signs_scale. apply signs_ext. intro s.
    rewrite Rmult_comm. f_equal; f_equal; apply dual_ext; intros;
      rewrite signed_succ by easy; coords; ring.
Qed.

Lemma sample_rad_spread N d n A G : (0 < n)%Z -> P_Shaped A n d ->
  (forall j i, (0 <= j < n)%Z -> (0 <= i < d)%Z -> (get A j).[i] = G j i) ->
  IZR n * L_SampleRad N d A = spread N d n G.
Proof.
  intros count shaped entries. pose proof (fun j => shaped_row A n d j shaped) as sized.
  pose proof (sized 0%Z ltac:(lia)). apply IZR_lt in count. unfold L_SampleRad.
  rewrite (shaped_rows _ _ _ shaped), sign_mean_signs by size. field_simplify; [|lra].
  apply signs_ext. intro s. apply dual_ext. intros. coords. rewrite Rmult_0_l, Rplus_0_l.
  apply sum_ext. intros. now rewrite entries.
Qed.

Lemma rad_at_most_iff N d n r : (0 <= d)%Z -> (0 < n)%Z ->
  P_RadAtMost N d n r <-> forall G, unit_rows N d n G -> spread N d n G <= IZR n * r.
Proof.
  intros ? count. pose proof (IZR_lt _ _ count). split.
  - intros bound G unit. set (A := table n (fun j => table d (G j))).
    assert (row : forall j, (0 <= j < n)%Z -> get A j = table d (G j)) by apply get_table.
    assert (P_Shaped A n d) by (split; [unfold A | intros; rewrite row by easy]; size).
    rewrite <- (sample_rad_spread N d n A) by (easy || (intros; now rewrite row, coord_table)).
    apply Rmult_le_compat_l, bound; [lra | easy |]. intros. rewrite row by easy. now apply unit.
  - intros bound A shaped unit. apply Rmult_le_reg_l with (IZR n); [easy|].
    rewrite (sample_rad_spread N d n A (fun j => L_Coord (get A j))) by easy. apply bound.
    intros j ?. rewrite dual_coords by now apply (shaped_row A n). now apply unit.
Qed.

Section Norm.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d) (dimension : (0 <= d)%Z).
  Let dual_norm := dual_norm_is_norm norm.

  Lemma dual_at_least_zero f : 0 <= dual N d f.
  Proof. apply (dual_norm_nonnegative norm). size. Qed.

  Lemma dual_multiple a f g :
    (forall i, (0 <= i < d)%Z -> g i = a * f i) -> dual N d g = Rabs a * dual N d f.
  Proof. intro. apply (norm_multiple dual_norm); try size. intros. coords. auto. Qed.

  Lemma dual_signed_rows n c G :
    dual N d (signed_rows n c G) <= sum n (fun j => Rabs (c j) * dual N d (G j)).
  Proof.
    unfold signed_rows, signed. induction n as [n ? | n ? IH] using count_ind.
    - rewrite sum_empty by easy. right. apply (norm_zero dual_norm); [size|]. intros. coords.
      now apply sum_empty.
    - rewrite sum_succ by easy. eapply Rle_trans; [|apply Rplus_le_compat_r, IH].
      rewrite <- (Rmult_1_l (dual N d (fun i => sum n _))), <- Rabs_R1.
      apply (norm_combination dual_norm); try size. intros. coords. rewrite sum_succ by easy. ring.
  Qed.

  Lemma unit_rows_zero n : unit_rows N d n (fun _ _ => 0).
  Proof. intros j _. rewrite (dual_multiple 0 (fun _ => 0)), Rabs_R0; intros; lra. Qed.

  Lemma spread_le_count n G : (0 <= n)%Z -> unit_rows N d n G -> spread N d n G <= IZR n * 1.
  Proof.
    intros ? unit. apply signs_at_most. intros s sign. eapply Rle_trans; [apply dual_signed_rows|].
    rewrite <- sum_constant by easy. apply sum_le. intros. rewrite sign, Rmult_1_l. auto.
  Qed.

  Lemma spread_euclidean a b n G : 0 <= a -> 0 <= b -> (0 <= n)%Z ->
    (forall f, dual N d f <= a * pnorm 2 d f) -> (forall f, pnorm 2 d f <= b * dual N d f) ->
    unit_rows N d n G -> spread N d n G <= a * b * sqrt (IZR n).
  Proof.
    intros ? ? ? above below unit. eapply Rle_trans; [apply signs_le; intros; apply above|].
    rewrite signs_scale, Rmult_assoc, <- power_half by now apply IZR_le.
    apply Rmult_le_compat_l, mean_low_pnorm; try (easy || lra). intros j range%unit.
    specialize (below (G j)). nra.
  Qed.

  Lemma dual_le_euclidean : exists a, 0 < a /\ forall f, dual N d f <= a * pnorm 2 d f.
  Proof.
    destruct (norm_le_coordinates dual_norm dimension) as (a & ? & bound). exists a.
    split; [easy|]. intro. apply bound; [size | apply pnorm_nonnegative |].
    intros. coords. apply term_le_pnorm; (easy || lra).
  Qed.

  Lemma euclidean_le_dual : exists b, 0 <= b /\ forall f, pnorm 2 d f <= b * dual N d f.
  Proof.
    destruct (coordinates_le_norm dual_norm) as (b & ? & bound).
    exists (IZR d * b). pose proof (IZR_le _ _ dimension). split; [nra|]. intro f.
    eapply Rle_trans; [apply (pnorm_antitone 1); lra|].
    rewrite pnorm_one, Rmult_assoc, <- sum_constant by easy. apply sum_le. intros i ?.
    rewrite <- (coord_table d f) by easy. apply bound; size.
  Qed.

  Lemma rad_at_most_vanishes t : 0 < t -> exists n, (0 < n)%Z /\ P_RadAtMost N d n t.
  Proof.
    intro. destruct dual_le_euclidean as (a & ? & above), euclidean_le_dual as (b & ? & below).
    assert (0 <= a * b / t) by (apply div_nonnegative; nra).
    destruct (archimed (a * b / t)) as (large & _). set (k := up _) in *.
    assert (0 < k)%Z by (apply lt_IZR; lra). exists (k * k)%Z. split; [lia|].
    apply rad_at_most_iff; [easy | lia |]. intros G unit.
    eapply Rle_trans; [apply (spread_euclidean a b); (easy || lra || lia)|].
    rewrite mult_IZR, sqrt_square by lra. replace (a * b) with (a * b / t * t) by (field; lra).
    assert (0 < t * IZR k) by (apply Rmult_lt_0_compat; lra). nra.
  Qed.
End Norm.
