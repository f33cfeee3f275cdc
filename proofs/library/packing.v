(* How many points of a unit ball can be more than r apart: at most (1 + 2 / r)^d. In place of
   volumes, the points are nested k times, counted on a grid, and k is sent to infinity. *)
Require Export Spec.definitions.cover Proofs.library.norms Proofs.library.pigeonhole.

Definition separated (N : A_Function) (r : R) (n : Z) (Y : Z -> list R) : Prop :=
  forall a b, (0 <= b < a)%Z -> (a < n)%Z -> r < L_At N (L_Minus (Y a) (Y b)).

Definition inside_box (d : Z) (reach : R) (n : Z) (Y : Z -> list R) : Prop :=
  forall a, (0 <= a < n)%Z -> len (Y a) = d /\ forall i, (0 <= i < d)%Z -> Rabs (Y a).[i] <= reach.

Lemma some_box_holds d n Y :
  (forall a, (0 <= a < n)%Z -> len (Y a) = d) -> exists reach, 0 <= reach /\ inside_box d reach n Y.
Proof.
  intro. set (size a := sum d (fun i => Rabs (Y a).[i])).
  assert (forall a, 0 <= size a) by (intro; apply sum_nonnegative; auto using Rabs_pos).
  exists (sum n size). split; [now apply sum_nonnegative|]. intros a ?. split; [auto|]. intros i ?.
  apply Rle_trans with (size a); [|now apply term_le_sum].
  apply (term_le_sum d (fun i => Rabs (Y a).[i])); auto using Rabs_pos.
Qed.

Section Packing.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d).

  Lemma box_packing r : (0 <= d)%Z -> 0 < r -> exists density, 0 <= density /\
    forall reach n Y, 0 <= reach -> inside_box d reach n Y -> separated N r n Y ->
    IZR n <= L_NaturalPower (density * reach + 1) d.
  Proof.
    intros dimension ?. destruct (norm_le_coordinates norm dimension) as (factor & ? & small).
    set (zoom := factor / r). assert (0 < zoom) by now apply Rdiv_lt_0_compat.
    exists (2 * zoom). split; [lra|]. intros reach n Y ? box apart.
    apply (grid_pigeonhole (fun a i => zoom * ((Y a).[i] + reach))); [nra | |].
    - intros a i in_a in_i. apply (box a in_a), abs_le_iff in in_i. nra.
    - intros a b ? ? near. apply (Rlt_not_le _ _ (apart a b ltac:(easy) ltac:(easy))).
      destruct (box a) as (? & _); [lia|]. destruct (box b) as (? & _); [lia|].
      replace r with (factor * / zoom) by (unfold zoom; field; lra).
      apply small; [size | now apply Rlt_le, Rinv_0_lt_compat |]. intros i in_i. coords.
      apply Rmult_le_reg_l with zoom; [easy|]. rewrite Rinv_r by lra.
      specialize (near i in_i). apply abs_le_iff in near. cases; lra.
  Qed.

  Section Nesting.
    Context (r : R) (positive : 0 < r) (m : Z) (Y : Z -> list R)
      (ball : forall a, (0 <= a < m)%Z -> P_InBall N d (Y a)) (apart : separated N r m Y).
    Let growth := 1 + 2 / r.

    Local Lemma growth_large : 1 < growth.
    Proof. unfold growth. assert (0 < 2 / r) by (apply Rdiv_lt_0_compat; lra). lra. Qed.

    (* A copy of Y around each point of W, once W is stretched to make room. *)
    Let nest (W : Z -> list R) (a : Z) := L_Plus (Y (a mod m)) (L_Scaled growth (W (a / m)%Z)).

    Local Lemma nest_indices n a : (0 < m -> 0 <= a < m * n ->
      0 <= a mod m < m /\ 0 <= a / m < n /\ a = m * (a / m) + a mod m)%Z.
    Proof.
      intros. pose proof (Z.mod_pos_bound a m). pose proof (Z.div_mod a m).
      pose proof (Z.div_pos a m). pose proof (Z.div_lt_upper_bound a m n). lia.
    Qed.

    Local Lemma nest_separated n W : (0 < m)%Z -> (forall a, (0 <= a < n)%Z -> len (W a) = d) ->
      separated N r n W -> separated N r (m * n) (nest W).
    Proof.
      intros ? sized spread a b ? ?. pose proof growth_large. unfold nest.
      destruct (nest_indices n a) as (y_a & w_a & ?); [lia .. |].
      destruct (nest_indices n b) as (y_b & w_b & ?); [lia .. |].
      pose proof (Z.div_le_mono b a m ltac:(lia) ltac:(lia)).
      generalize dependent (a mod m)%Z. generalize dependent (b mod m)%Z.
      generalize dependent (a / m)%Z. generalize dependent (b / m)%Z.
      intros l w_b k w_a ? j y_b ? i y_a ?.
      pose proof (ball_len (ball i y_a)). pose proof (ball_len (ball j y_b)).
      pose proof (sized k w_a). pose proof (sized l w_b).
      set (gap := L_Minus _ _). destruct (Z.eq_dec k l) as [-> | ?].
      - replace gap with (L_Minus (Y i) (Y j)); [apply apart; lia|].
        unfold gap. coordinatewise t. ring.
      - specialize (spread k l ltac:(lia) ltac:(lia)).
        pose proof (ball_diameter norm _ _ (ball i y_a) (ball j y_b)).
        pose proof (norm_minus_le norm gap (L_Minus (Y i) (Y j))
          ltac:(unfold gap; size) ltac:(size)) as triangle.
        replace (L_Minus gap _) with (L_Scaled growth (L_Minus (W k) (W l))) in triangle
          by (unfold gap; coordinatewise t; ring).
        rewrite (norm_scaled norm), Rabs_pos_eq in triangle by (size || lra).
        apply (Rmult_lt_compat_l growth) in spread; [|lra].
        replace (growth * r) with (r + 2) in spread by (unfold growth; field; lra). lra.
    Qed.

    Local Lemma nested_copies reach k : (0 < m)%Z -> inside_box d (reach * (growth - 1)) m Y ->
      exists n W, IZR n = IZR m ^ k /\ separated N r n W /\
                  inside_box d (reach * (growth ^ k - 1)) n W.
    Proof.
      intros ? box. pose proof growth_large. induction k as [|k (n & W & count & spread & outer)].
      - exists 1%Z, (fun _ => L_Scaled 0 (Y 0%Z)). splits; [easy | intros a b; lia |].
        intros a _. destruct (box 0%Z) as (? & _); [lia|]. split; [size|].
        intros. coords. cbn. cases; lra.
      - exists (m * n)%Z, (nest W). splits.
        + now rewrite mult_IZR, count.
        + apply nest_separated; [easy | apply outer | easy].
        + intros a ?. destruct (nest_indices n a) as (y_a & w_a & _); [lia .. |].
          destruct (box _ y_a) as (? & small). destruct (outer _ w_a) as (? & large).
          unfold nest. split; [size|]. intros i in_i. coords.
          specialize (small i in_i). specialize (large i in_i).
          eapply Rle_trans; [apply Rabs_triang|]. rewrite Rabs_mult, (Rabs_pos_eq growth) by lra.
          apply (Rmult_le_compat_l growth) in large; cbn [pow]; lra.
    Qed.

    Lemma packing_bound : (0 <= d)%Z -> IZR m <= L_NaturalPower (1 + 2 / r) d.
    Proof.
      intro dimension. fold growth. pose proof growth_large. rewrite natural_power_pow.
      assert (0 < growth ^ Z.to_nat d) by (apply pow_lt; lra).
      destruct (Z_lt_le_dec 0 m) as [? | empty]; [|apply IZR_le in empty; lra].
      destruct (box_packing r dimension positive) as (density & ? & bound).
      destruct (some_box_holds d m Y) as (size & ? & box); [intros; now apply ball|].
      set (reach := size / (growth - 1)). assert (0 <= reach) by (apply div_nonnegative; lra).
      replace size with (reach * (growth - 1)) in box by (unfold reach; field; lra).
      apply (le_of_powers _ _ ((density * reach + 1) ^ Z.to_nat d)); [easy|]. intro k.
      destruct (nested_copies reach k) as (n & W & <- & spread & outer); [easy .. |].
      assert (1 <= growth ^ k) by (apply pow_R1_Rle; lra).
      assert (wide : 0 <= reach * (growth ^ k - 1)) by (apply Rmult_le_pos; lra).
      eapply Rle_trans; [exact (bound _ n W wide outer spread)|].
      rewrite natural_power_pow, <- pow_mult, Nat.mul_comm, pow_mult, <- Rpow_mult_distr.
      pose proof (Rmult_le_pos density reach). pose proof (Rmult_le_pos density _ ltac:(easy) wide).
      apply pow_incr. lra.
    Qed.
  End Nesting.
End Packing.
