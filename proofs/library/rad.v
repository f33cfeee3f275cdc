(* Bounds on Rad(K, n) from spreads, and its comparison along a linear map. *)
Require Export Proofs.library.spread.
Require Import Proofs.definitions.rademacher.

Section Norm.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d) (dimension : (0 <= d)%Z).

  Lemma rad_le n r : (0 < n)%Z ->
    (forall G, unit_rows N d n G -> spread N d n G <= IZR n * r) -> L_Rad N d n <= r.
  Proof. intros. now apply Rad_Least, rad_at_most_iff. Qed.

  Lemma spread_le_rad n G :
    (0 < n)%Z -> unit_rows N d n G -> spread N d n G <= IZR n * L_Rad N d n.
  Proof. intro. now apply rad_at_most_iff, Rad_Least, Rle_refl. Qed.

  Lemma spread_le_scaled n G L : (0 < n)%Z -> (forall j, (0 <= j < n)%Z -> dual N d (G j) <= L) ->
    spread N d n G <= L * (IZR n * L_Rad N d n).
  Proof.
    intros count short. pose proof (dual_at_least_zero norm dimension (G 0%Z)).
    assert (0 <= L) as [positive | <-] by (specialize (short 0%Z ltac:(lia)); lra).
    - apply Rle_trans with (L * spread N d n (fun j i => / L * G j i)).
      + unfold spread. rewrite <- signs_scale. apply signs_le. intros s _. right.
        rewrite <- (Rabs_pos_eq L) at 1 by lra. apply (dual_multiple norm dimension). intros.
        unfold signed_rows, signed. termwise j. field. lra.
      + apply Rmult_le_compat_l, spread_le_rad; [lra | easy |]. intros j ?%short.
        apply Rmult_le_reg_l with L; [easy|]. rewrite <- (Rabs_pos_eq L) at 1 by lra.
        rewrite <- (dual_multiple norm dimension L _ (G j)); [lra | intros; field; lra].
    - apply signs_at_most. intros s sign. eapply Rle_trans; [now apply dual_signed_rows|].
      rewrite Rmult_0_l, <- (sum_zero n (fun _ => 0)) by easy. apply sum_le. intros.
      rewrite sign, Rmult_1_l. auto.
  Qed.

  Lemma rad_nonnegative n : (0 < n)%Z -> 0 <= L_Rad N d n.
  Proof.
    intro count. pose proof (spread_le_rad n _ count (unit_rows_zero norm dimension n)).
    apply IZR_lt in count. enough (0 <= spread N d n (fun _ _ => 0)) by nra.
    apply signs_nonnegative. intro. now apply dual_at_least_zero.
  Qed.

  Lemma rad_le_one n : (0 < n)%Z -> L_Rad N d n <= 1.
  Proof. intro. apply rad_le; auto using spread_le_count with zarith. Qed.

  (* The rows of A send one dual ball into the other, and shrink no vector below factor. *)
  Lemma rad_embedding M k A factor n : P_IsNorm M k -> (0 <= k)%Z -> (0 < n)%Z -> 0 < factor ->
    (forall f, factor * dual M k f <= dual N d (signed_rows k f A) <= dual M k f) ->
    factor * L_Rad M k n <= L_Rad N d n.
  Proof.
    intros ? ? ? ? distortion.
    replace (L_Rad N d n) with (factor * (L_Rad N d n / factor)) by (field; lra).
    apply Rmult_le_compat_l, Rad_Least, rad_at_most_iff; try (easy || lra). intros G unit.
    apply Rmult_le_reg_l with factor; [easy|].
    apply Rle_trans with (spread N d n (fun j => signed_rows k (G j) A)).
    - unfold spread. rewrite <- signs_scale. apply signs_le. intros s _.
      eapply Rle_trans; [apply distortion | right]. apply dual_ext. intros i _.
      unfold signed_rows, signed.
      transitivity (sum k (fun l => sum n (fun j => s j * (G j l * A l i))));
        [termwise l | rewrite sum_swap; termwise l]; termwise j; ring.
    - eapply Rle_trans; [apply spread_le_rad; [easy|] | right; field; lra].
      intros j ?. eapply Rle_trans; [apply distortion | auto].
  Qed.
End Norm.
