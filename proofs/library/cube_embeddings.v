(* Lower bounds on Rad(K, n), from copies of the cube's dual ball in the dual ball of K. *)
Require Export Spec.lemmas.rad_bounds Proofs.library.rad_rates.

Lemma signed_rows_one f A i : signed_rows 1 f A i = f 0%Z * A 0%Z i.
Proof. unfold signed_rows, signed. now rewrite (sum_single 1 _ 0) by lia. Qed.

Lemma rad_isometry M k N d A n : P_IsNorm M k -> P_IsNorm N d -> (0 <= k)%Z -> (0 <= d)%Z ->
  (0 < n)%Z -> (forall f, dual N d (signed_rows k f A) = dual M k f) -> L_Rad M k n <= L_Rad N d n.
Proof.
  intros ? norm ? dimension ? same. rewrite <- (Rmult_1_l (L_Rad M k n)).
  apply (rad_embedding norm dimension M k A); try (easy || lra). intro. rewrite same. lra.
Qed.

Lemma line_embeds N d n : P_IsNorm N d -> (0 < d)%Z -> (0 < n)%Z -> L_Rad L_Linf 1 n <= L_Rad N d n.
Proof.
  intros norm ? ?. assert (dimension : (0 <= d)%Z) by lia. set (length := dual N d (fun _ => 1)).
  assert (0 < length).
  { destruct (euclidean_le_dual norm dimension) as (b & ? & below). specialize (below (fun _ => 1)).
    pose proof (term_le_pnorm 2 ltac:(lra) d (fun _ => 1) 0%Z ltac:(lia)) as first.
    cbv beta in first. rewrite Rabs_R1 in first. unfold length. nra. }
  apply (rad_isometry _ _ _ _ (fun _ _ => / length)); auto using linf_is_norm with zarith. intro f.
  rewrite (dual_multiple norm dimension (f 0%Z * / length) (fun _ => 1))
    by (intros; rewrite signed_rows_one; ring).
  rewrite dual_linf, (sum_single 1 _ 0), Rabs_mult, Rabs_inv, (Rabs_pos_eq length) by (lia || lra).
  fold length. field. lra.
Qed.

Lemma lp_embeds p d k n : 1 < p -> (0 < k <= d)%Z -> (0 < n)%Z ->
  L_InverseRoot k p * L_Rad L_Linf k n <= L_Rad (L_Lp p) d n.
Proof.
  intros proper ? ?. assert (dimension : (0 <= d)%Z) by lia. pose proof (IZR_lt 0 k ltac:(lia)).
  assert (0 < 1 / IZR k) by (apply Rdiv_lt_0_compat; lra).
  assert (0 < L_InverseRoot k p) by now apply power_positive.
  destruct (conjugate_range p proper) as (? & exponent & _).
  apply (rad_embedding (lp_is_norm p d proper dimension) dimension _ _
           (fun l i => if decide (l = i) then 1 else 0)); auto using linf_is_norm with zarith.
  intro f. rewrite dual_lp, dual_linf, <- pnorm_one by (easy || lia).
  replace (pnorm _ d _) with (pnorm (L_Conjugate p) k f).
  - split; [|apply pnorm_antitone; lra]. eapply Rle_trans.
    + apply Rmult_le_compat_l, (power_mean_inequality 1 (L_Conjugate p)); (lra || lia).
    + replace (1 / 1 - _) with (1 / p) by lra. unfold L_InverseRoot.
      rewrite <- Rmult_assoc, <- power_mult by lra.
      replace (1 / IZR k * IZR k) with 1 by (field; lra). rewrite power_of_one. lra.
  - unfold pnorm, power_sum, signed_rows, signed. f_equal. rewrite (sum_truncate k d); [| lia |].
    + termwise i. rewrite <- (sum_select k f i) by easy. do 2 f_equal. termwise l. cases; ring.
    + intros. rewrite sum_zero, Rabs_R0; [apply power_zero|]. intros. cases; [lia | ring].
Qed.

(* The columns of A run through the sign patterns of k + 1 rows, up to a common sign. *)
Lemma sign_patterns k : (0 <= k)%Z -> exists A, (forall l i, Rabs (A l i) = 1) /\
  forall f, exists i, (0 <= i < L_SampleCount 2 k)%Z /\
    sum (k + 1) (fun l => Rabs (f l)) <= Rabs (signed_rows (k + 1) f A i).
Proof.
  revert k. apply natural_ind.
  - exists (fun _ _ => 1). split; [intros; apply Rabs_R1|]. exists 0%Z.
    unfold_once L_SampleCount_def. rewrite signed_rows_one, (sum_single _ _ 0), Rmult_1_r by lia.
    split; [lia | lra].
  - intros k ? (A & unit & attained). unfold_once L_SampleCount_def.
    set (m := L_SampleCount 2 k) in *.
    exists (fun l i => if decide (i < m)%Z then with_sign (fun l => A l i) (k + 1) 1 l
                       else with_sign (fun l => A l (i - m)%Z) (k + 1) (-1) l).
    split; [intros; unfold with_sign; repeat destruct (decide _); auto; cases; lra|].
    intro f. destruct (attained f) as (i & ? & large).
    assert (extended : forall sign, signed (k + 1 + 1) f (with_sign (fun l => A l i) (k + 1) sign)
                                    = signed_rows (k + 1) f A i + sign * f (k + 1)%Z).
    { intro. unfold signed_rows. now rewrite !(signed_comm _ f), signed_succ by lia. }
    rewrite sum_succ by lia. set (x := signed_rows (k + 1) f A i) in *. set (y := f (k + 1)%Z) in *.
    assert (Rabs x + Rabs y = Rabs (x + 1 * y) \/ Rabs x + Rabs y = Rabs (x + -1 * y)) as [? | ?]
      by (cases; lra); [exists i | exists (i + m)%Z]; (split; [lia|]); unfold signed_rows;
      (destruct (decide _); try lia); rewrite ?Z.add_simpl_r, extended; lra.
Qed.

Lemma l1_embeds d k n : (0 <= k)%Z -> (L_SampleCount 2 k <= d)%Z -> (0 < n)%Z ->
  L_Rad L_Linf (k + 1) n <= L_Rad L_L1 d n.
Proof.
  intros natural ? ?. destruct (sign_patterns k natural) as (A & unit & attained).
  assert (0 <= d)%Z by (destruct (attained (fun _ => 0)); lia).
  apply (rad_isometry _ _ _ _ A); auto using linf_is_norm, l1_is_norm with zarith. intro f.
  rewrite dual_linf by lia. apply Rle_antisym.
  - eapply Rle_trans; [apply dual_signed_rows; auto using l1_is_norm|]. apply sum_le. intros l _.
    rewrite <- Rmult_1_r. apply Rmult_le_compat_l, dual_l1_le_iff; [apply Rabs_pos | easy |].
    split; intros; rewrite ?unit; lra.
  - destruct (attained f) as (i & ? & large).
    eapply Rle_trans; [apply large | apply coord_le_dual_l1; lia].
Qed.
