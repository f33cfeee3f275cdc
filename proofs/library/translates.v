(* It takes r^(-d) translates of r times a unit ball to cover the ball. In place of volumes, the
   cover is nested k times, compared with a grid, and k is sent to infinity. *)
Require Export Proofs.library.norms.
Require Import Proofs.library.pigeonhole.

Lemma grid_points side d : (0 < side)%Z -> exists (count : Z) (point : Z -> Z -> Z),
  IZR count = L_NaturalPower (IZR side) d /\ (forall a i, 0 <= point a i < side)%Z /\
  (forall a b, 0 <= a < count -> 0 <= b < count ->
     (forall i, 0 <= i < d -> point a i = point b i) -> a = b)%Z.
Proof.
  intro. induction d as [d ? | d ? (count & point & power & range & distinct)] using count_ind;
    unfold_once L_NaturalPower_def.
  - exists 1%Z, (fun _ _ => 0%Z). splits; (reflexivity || lia).
  - exists (side * count)%Z,
      (fun a i => if decide (i = d) then a mod side else point (a / side) i)%Z.
    splits; [now rewrite mult_IZR, power | intros; cases; auto using Z.mod_pos_bound |].
    intros a b ? ? same. rewrite (Z.div_mod a side), (Z.div_mod b side) by lia. f_equal.
    + f_equal. apply distinct; [split; [apply Z.div_pos | apply Z.div_lt_upper_bound]; lia .. |].
      intros i ?. generalize (same i). cases; lia.
    + generalize (same d). cases; lia.
Qed.

Section Translates.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d) (inside : P_InsideCube N d)
    (dimension : (0 <= d)%Z).

  Definition translate (centre : Z -> R) (r : R) (x : list R) : Prop :=
    exists y, P_InBall N d y /\ forall i, (0 <= i < d)%Z -> x.[i] = centre i + r * y.[i].

  Definition covered (r : R) (n : Z) : Prop := exists centres,
    forall x, P_InBall N d x -> exists j, (0 <= j < n)%Z /\ translate (centres j) r x.

  Lemma covered_nested r s m n : covered r m -> covered s n -> covered (r * s) (m * n).
  Proof.
    intros (Y & outer) (W & inner). exists (fun a i => Y (a mod m)%Z i + r * W (a / m)%Z i).
    intros x (j & ? & y & (l & ? & z & ? & second)%inner & first)%outer.
    exists (m * l + j)%Z. split; [nia|]. exists z. split; [easy|]. intros i ?.
    rewrite <- (Z.mod_unique_pos _ m l j), <- (Z.div_unique_pos _ m l j), first, second by easy.
    ring.
  Qed.

  Lemma covered_power r m k : (0 <= m)%Z -> covered r m ->
    exists n, (0 <= n)%Z /\ IZR n = IZR m ^ k /\ covered (r ^ k) n.
  Proof.
    intros. induction k as [|k (n & ? & count & ?)].
    - exists 1%Z. splits; try easy. exists (fun _ _ => 0). intros x ?. exists 0%Z. split; [lia|].
      exists x. split; [easy|]. intros. ring.
    - exists (m * n)%Z. splits; [lia | now rewrite mult_IZR, count | now apply covered_nested].
  Qed.

  (* No translate holds two points of a grid of step 3 r. *)
  Lemma covered_rough : exists scale,
    forall r n, 0 < r -> (0 <= n)%Z -> covered r n -> 1 <= IZR n * L_NaturalPower (scale * r) d.
  Proof.
    destruct (norm_le_coordinates norm dimension) as (factor & ? & small). exists (3 * factor).
    intros r n ? ? (centres & cover). set (step := 3 * factor * r).
    assert (0 < step) by (unfold step; nra). pose proof (Rinv_0_lt_compat step ltac:(easy)).
    pose proof (archimed (/ step)). pose proof (Rinv_l step ltac:(lra)).
    destruct (grid_points (up (/ step)) d) as (count & point & power & range & distinct);
      [apply lt_IZR; lra|].
    enough (count <= n)%Z as few%IZR_le.
    { rewrite power in few. rewrite natural_power_pow in *.
      eapply Rle_trans; [|apply Rmult_le_compat_r, few; apply pow_le; lra].
      rewrite <- Rpow_mult_distr. apply pow_R1_Rle. nra. }
    apply (pigeonhole (fun a j => translate (centres j) r
      (table d (fun i => 3 * r * IZR (point a i))))); [easy | |].
    - intros a _. apply cover. split; [size|].
      replace 1 with (factor * (3 * r * / step)) by (unfold step; field; lra).
      apply small; [size | nra |]. intros i ?. coords.
      destruct (range a i) as (?%IZR_le & below%Zlt_le_succ%IZR_le). rewrite succ_IZR in below.
      rewrite Rabs_pos_eq; nra.
    - intros a b j ? ? (y & in_y & at_a) (z & in_z & at_b). enough (a = b) by lia.
      apply distinct; [lia .. |]. intros i in_i.
      pose proof (ball_len in_y). pose proof (ball_len in_z).
      pose proof (within_at _ _ _ i (inside y in_y) ltac:(lia)).
      pose proof (within_at _ _ _ i (inside z in_z) ltac:(lia)).
      generalize (at_a i in_i), (at_b i in_i). coords. intros.
      apply Zminus_eq, one_IZR_lt1. rewrite minus_IZR. split; nra.
  Qed.

  Lemma covered_bound r m : 0 < r -> (0 <= m)%Z -> covered r m -> 1 <= IZR m * L_NaturalPower r d.
  Proof.
    intros ? natural cover. destruct covered_rough as (scale & rough).
    apply (le_of_powers _ _ (L_NaturalPower scale d)).
    - apply Rmult_lt_0_compat; [|rewrite natural_power_pow; now apply pow_lt].
      specialize (rough r m ltac:(easy) natural cover). destruct (IZR_le _ _ natural); [easy | nra].
    - intro k. destruct (covered_power r m k natural cover) as (n & ? & count & nested).
      apply rough in nested; [|now apply pow_lt | easy]. revert nested.
      rewrite count, pow1, !natural_power_pow, !Rpow_mult_distr, <- !pow_mult, Nat.mul_comm. lra.
  Qed.
End Translates.
