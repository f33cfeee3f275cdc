(* The pigeonhole principle, for a relation on integers and for the cells of a grid. *)
Require Export Proofs.library.lists Proofs.library.reals.

Lemma pigeonhole (sits : Z -> Z -> Prop) pigeons holes : (0 <= holes)%Z ->
  (forall i, 0 <= i < pigeons -> exists hole, 0 <= hole < holes /\ sits i hole)%Z ->
  (forall i j hole, 0 <= j < i -> i < pigeons -> sits i hole -> sits j hole -> False)%Z ->
  (pigeons <= holes)%Z.
Proof.
  intros ? seated alone.
  assert (taken : forall n, (n <= pigeons)%Z -> exists l, NoDup l /\ (n <= len l)%Z /\
    forall hole, In hole l -> (0 <= hole < holes)%Z /\ exists j, (0 <= j < n)%Z /\ sits j hole).
  { induction n as [n ? | n ? IH] using count_ind; intro.
    - exists []. splits; [constructor | easy | easy].
    - destruct IH as (l & ? & ? & earlier); [lia|]. destruct (seated n) as (hole & ? & ?); [lia|].
      exists (hole :: l). splits.
      + constructor; [|easy]. intros (_ & j & ? & ?)%earlier. apply (alone n j hole); (easy || lia).
      + unfold len in *. cbn [length]. lia.
      + intros other [<- | (? & j & ? & ?)%earlier]; (split; [easy|]);
          [exists n | exists j]; split; (easy || lia). }
  destruct (taken pigeons) as (l & distinct & ? & inside); [lia|].
  pose proof (len_table holes (fun hole => hole) ltac:(easy)).
  enough (length l <= length (table holes (fun hole => hole)))%nat by arithmetic.
  apply NoDup_incl_length; [easy|]. intros hole ?. now apply (in_table _ (fun i => i)), inside.
Qed.

(* The unit cells of the cube [0, side)^d, numbered from 0. *)
Lemma grid_cells side d : (0 <= side)%Z -> exists (count : Z) (cell : (Z -> R) -> Z),
  (0 <= count)%Z /\ IZR count = L_NaturalPower (IZR side) d /\
  let inside x := forall i, (0 <= i < d)%Z -> 0 <= x i < IZR side in
  (forall x, inside x -> (0 <= cell x < count)%Z) /\
  (forall x y, inside x -> inside y -> cell x = cell y ->
     forall i, (0 <= i < d)%Z -> Rabs (x i - y i) <= 1).
Proof.
  intro. cbv zeta.
  assert (digit : forall a, 0 <= a < IZR side -> (0 <= Int_part a < side)%Z).
  { intros a ?. pose proof (base_Int_part a).
    enough (-1 < Int_part a < side)%Z by lia. split; apply lt_IZR; lra. }
  induction d as [d ? | d ? (count & cell & ? & power & range & near)] using count_ind;
    unfold_once L_NaturalPower_def.
  - exists 1%Z, (fun _ => 0%Z). splits; (reflexivity || lia).
  - exists (side * count)%Z, (fun x => side * cell x + Int_part (x d))%Z. splits.
    + lia.
    + now rewrite mult_IZR, power.
    + intros x inside. specialize (range x ltac:(auto with zarith)).
      specialize (digit (x d) ltac:(auto with zarith)). nia.
    + intros x y in_x in_y same i ?.
      apply Z.div_mod_unique in same as (? & last); auto with zarith.
      destruct (Z.eq_dec i d) as [-> | ?]; [|apply near; auto with zarith].
      pose proof (base_Int_part (x d)). pose proof (base_Int_part (y d)).
      rewrite last in *. cases; lra.
Qed.

Lemma grid_pigeonhole (points : Z -> Z -> R) n d width : 0 <= width ->
  (forall a i, (0 <= a < n)%Z -> (0 <= i < d)%Z -> 0 <= points a i <= width) ->
  (forall a b, (0 <= b < a)%Z -> (a < n)%Z ->
     ~ forall i, (0 <= i < d)%Z -> Rabs (points a i - points b i) <= 1) ->
  IZR n <= L_NaturalPower (width + 1) d.
Proof.
  intros ? bounded apart. pose proof (archimed width).
  destruct (grid_cells (up width) d) as (count & cell & ? & power & range & near);
    [apply le_IZR; lra|].
  assert (inside : forall a, (0 <= a < n)%Z ->
    forall i, (0 <= i < d)%Z -> 0 <= points a i < IZR (up width)).
  { intros a in_a i in_i. specialize (bounded a i in_a in_i). lra. }
  apply Rle_trans with (IZR count); [|rewrite power; apply natural_power_le; lra].
  apply IZR_le, (pigeonhole (fun a hole => cell (points a) = hole)); [easy | |].
  - intros a ?. exists (cell (points a)). split; [now apply range, inside | easy].
  - intros a b hole ? ? <- ?. apply (apart a b); auto. apply near; auto; apply inside; lia.
Qed.
