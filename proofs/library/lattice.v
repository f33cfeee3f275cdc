(* The whole points of a norm's ball: they are polynomially many, and every point is near one. *)
Require Export Proofs.library.norms.
Require Import Proofs.library.dual_norm.

Definition whole (d : Z) (y : list R) : Prop :=
  len y = d /\ forall i, (0 <= i < d)%Z -> exists z, y.[i] = IZR z.

Definition those {A} (wanted : A -> Prop) : list A -> list A :=
  filter (fun a => if decide (wanted a) then true else false).

Lemma in_those {A} (wanted : A -> Prop) l a : In a (those wanted l) <-> In a l /\ wanted a.
Proof. unfold those. rewrite filter_In. cases; intuition easy. Qed.

Definition words (digits : list R) : Z -> list (list R) :=
  upto [[]] (fun shorter _ => map (fun p => fst p ++ [snd p]) (list_prod shorter digits)).

Lemma len_words digits d : (0 <= d)%Z ->
  IZR (len (words digits d)) = L_NaturalPower (IZR (len digits)) d.
Proof.
  unfold words. revert d. apply natural_ind; [now rewrite upto_empty, natural_power_zero|].
  intros d ? IH. rewrite upto_succ, natural_power_succ, <- IH, <- mult_IZR by easy.
  unfold len. rewrite map_length, prod_length. f_equal. lia.
Qed.

Lemma in_words digits f d :
  (forall i, (0 <= i < d)%Z -> In (f i) digits) -> In (table d f) (words digits d).
Proof.
  unfold words. induction d as [d ? | d ? IH] using count_ind; intro.
  - rewrite table_empty, upto_empty by easy. now left.
  - rewrite table_succ, upto_succ by easy. apply in_map_iff. exists (table d f, f d).
    split; [easy | apply in_prod; auto with zarith].
Qed.

Definition whole_cube (d reach : Z) := words (table (2 * reach + 1) (fun i => IZR (i - reach))) d.

Lemma in_whole_cube d reach y : whole d y ->
  (forall i, (0 <= i < d)%Z -> Rabs y.[i] <= IZR reach) -> In y (whole_cube d reach).
Proof.
  intros (<- & integral) small. rewrite <- (table_get y) at 1. apply in_words. intros i range.
  destruct (integral i range) as (z & value). specialize (small i range).
  rewrite value, <- abs_IZR in small. apply le_IZR in small. change (get y i) with y.[i].
  rewrite value. replace z with (z + reach - reach)%Z by ring.
  apply (in_table _ (fun i => IZR (i - reach))). lia.
Qed.

Lemma whole_plus d x y : whole d x -> whole d y -> whole d (L_Plus x y).
Proof.
  intros (? & in_x) (? & in_y). split; [size|]. intros i range. coords.
  destruct (in_x i range) as (a & ->), (in_y i range) as (b & ->).
  exists (a + b)%Z. now rewrite plus_IZR.
Qed.

Section Norm.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d) (dimension : (0 <= d)%Z).

  Lemma whole_point_near : exists gap, 0 < gap /\
    forall x, len x = d -> exists y, whole d y /\ L_At N (L_Minus x y) <= gap.
  Proof.
    destruct (norm_le_coordinates norm dimension) as (gap & ? & small). exists gap.
    split; [easy|]. intros x ?. exists (table d (fun i => IZR (up x.[i]))). split.
    - split; [size|]. intros. coords. eauto.
    - rewrite <- Rmult_1_r. apply small; [size | lra |]. intros. coords.
      pose proof (archimed x.[i]). cases; lra.
  Qed.

  Lemma whole_balls : exists (ball : R -> list (list R)) density, forall radius, 0 <= radius ->
    NoDup (ball radius) /\ (forall y, In y (ball radius) <-> whole d y /\ L_At N y <= radius) /\
    1 <= IZR (len (ball radius)) <= L_NaturalPower density d * L_NaturalPower (radius + 1) d.
  Proof.
    destruct (coordinates_le_norm norm) as (factor & ? & small).
    set (cube radius := whole_cube d (up (factor * radius))).
    set (ball radius := nodup (fun x y => decide (x = y))
      (those (fun y => whole d y /\ L_At N y <= radius) (cube radius))).
    exists ball, (2 * factor + 3). intros radius ?. pose proof (archimed (factor * radius)).
    assert (distinct : NoDup (ball radius)) by apply NoDup_nodup.
    assert (members : forall y, In y (ball radius) <-> whole d y /\ L_At N y <= radius).
    { intro. unfold ball. rewrite nodup_In, in_those. split; [easy|]. intros (integral & ?).
      split; [|easy]. apply in_whole_cube; [easy|]. intros i range.
      specialize (small y i (proj1 integral) range). nra. }
    splits; try assumption.
    - assert (origin : In (table d (fun _ => 0)) (ball radius)).
      { apply members. rewrite (norm_zero norm); [|size | intros; now coords].
        split; [|easy]. split; [size|]. intros. coords. eauto. }
      apply IZR_le. destruct (ball radius); [easy | unfold len; cbn [length]; lia].
    - apply Rle_trans with (IZR (len (cube radius))).
      + apply IZR_le, inj_le, NoDup_incl_length; [easy|]. now intros y ?%nodup_In%in_those.
      + assert (0 <= up (factor * radius))%Z by (apply le_IZR; nra). unfold cube, whole_cube.
        rewrite len_words, len_table, plus_IZR, mult_IZR by lia.
        rewrite !natural_power_pow, <- Rpow_mult_distr. apply pow_incr. nra.
  Qed.
End Norm.
