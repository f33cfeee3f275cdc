(* Fractional nets of a unit ball, of size close to (1 + 1 / r)^d. Whole points replace volumes. *)
Require Export Proofs.library.norms Proofs.library.probability.
Require Import Proofs.library.lattice Classical_Prop.

(* A share 1 / size of the points Y, which may leave the ball, is within r of each x in it. *)
Definition fractional_net (N : A_Function) (d : Z) (r size : R) (count : Z) (Y : Z -> list R) :=
  (0 < count)%Z /\ forall x, P_InBall N d x -> IZR count
    <= size * sum count (fun j => indicator (len (Y j) = d /\ L_At N (L_Minus x (Y j)) <= r)).

Lemma len_those (wanted : list R -> Prop) l :
  IZR (len (those wanted l)) = sum (len l) (fun j => indicator (wanted (get l j))).
Proof.
  unfold those. induction l as [|a l IH] using rev_ind; [now rewrite sum_empty|].
  rewrite filter_app, len_app, plus_IZR, IH, len_snoc, sum_succ, get_last by size. f_equal.
  - termwise j. now rewrite get_app_l.
  - unfold indicator. cbn. now cases.
Qed.

(* What is bounded by a polynomial of degree k cannot always grow by more than stretch^k. *)
Lemma slow_step (V : R -> R) k bound stretch gap rate : 1 < stretch -> 0 < gap ->
  (forall t, 0 <= t -> 1 <= V t <= bound * (t + 1) ^ k) -> stretch ^ k < rate ->
  exists t, 0 <= t /\ V (stretch * (t + gap)) <= rate * V t.
Proof.
  intros ? ? range fast. apply NNPP. intro never. apply (Rlt_not_le _ _ fast).
  assert (0 < stretch ^ k) by (apply pow_lt; lra).
  assert (0 <= bound) by (specialize (range 0); rewrite Rplus_0_l, pow1 in range; lra).
  set (offset := stretch * gap / (stretch - 1)).
  assert (0 < offset) by (apply Rdiv_lt_0_compat; nra).
  set (radius i := offset * (stretch ^ i - 1)).
  assert (large : forall i, 1 <= stretch ^ i) by (intro; apply pow_R1_Rle; lra).
  assert (wide : forall i, 0 <= radius i) by (intro i; specialize (large i); unfold radius; nra).
  apply (le_of_powers _ _ (bound * (offset + 1) ^ k)); [easy|]. intro i.
  apply Rle_trans with (V (radius i)).
  - induction i as [|i IH]; [apply range, wide|].
    replace (radius (S i)) with (stretch * (radius i + gap))
      by (unfold radius, offset; cbn; field; lra).
    apply Rle_trans with (rate * V (radius i)); [cbn; nra|]. apply Rlt_le, Rnot_le_lt. eauto.
  - eapply Rle_trans; [apply range, wide|].
    rewrite <- pow_mult, Nat.mul_comm, pow_mult, Rmult_assoc, <- Rpow_mult_distr.
    apply Rmult_le_compat_l, pow_incr; [easy|]. specialize (large i). unfold radius. nra.
Qed.

Lemma fractional_net_exists {N d} r size : P_IsNorm N d -> (0 <= d)%Z -> 0 < r ->
  L_NaturalPower (1 + 1 / r) d < size -> exists count Y, fractional_net N d r size count Y.
Proof.
  intros norm dimension ? roomy. rewrite natural_power_pow in roomy.
  assert (0 < 1 / r) by (apply Rdiv_lt_0_compat; lra).
  assert (0 < size) by (apply Rlt_trans with (2 := roomy), pow_lt; lra).
  destruct (whole_point_near norm dimension) as (gap & ? & round).
  destruct (whole_balls norm dimension) as (ball & density & balls).
  destruct (slow_step (fun t => IZR (len (ball t))) (Z.to_nat d) (L_NaturalPower density d)
    (1 + 1 / r) gap size) as (t & inner & slow); try lra.
  { intros t ?. rewrite <- natural_power_pow. now apply balls. }
  set (outer := _ * (t + gap)) in slow. set (zoom := (t + gap) / r).
  assert (0 < zoom) by (apply Rdiv_lt_0_compat; lra).
  assert (0 < / zoom) by now apply Rinv_0_lt_compat.
  assert (outer = zoom + gap + t) by (unfold outer, zoom; field; lra).
  destruct (balls t inner) as (distinct & in_inner & _).
  destruct (balls outer) as (_ & in_outer & ?); [lra|].
  exists (len (ball outer)), (fun j => L_Scaled (/ zoom) (get (ball outer) j)).
  split; [apply lt_IZR; lra|]. intros x (? & ?).
  apply (Rle_trans _ _ _ slow), Rmult_le_compat_l; [lra|].
  rewrite <- (len_those (fun y =>
    len (L_Scaled (/ zoom) y) = d /\ L_At N (L_Minus x (L_Scaled (/ zoom) y)) <= r)).
  (* The inner ball, moved to the whole point next to zoom x, consists of neighbours of x. *)
  destruct (round (L_Scaled zoom x)) as (centre & integral & close); [size|].
  pose proof (proj1 integral). apply IZR_le, inj_le.
  rewrite <- (map_length (fun y => L_Minus y centre) (those _ _)).
  apply NoDup_incl_length; [easy|]. intros a (step & ?)%in_inner. pose proof (proj1 step).
  apply in_map_iff. exists (L_Plus centre a). split; [coordinatewise i; ring|].
  set (error := L_Minus (L_Minus (L_Scaled zoom x) centre) a).
  assert (len error = d) by (unfold error; size).
  assert (L_At N error <= t + gap) by (eapply Rle_trans; [apply (norm_minus_le norm); size | lra]).
  apply in_those. splits; [apply in_outer; split; [now apply whole_plus|] | size |].
  - eapply Rle_trans; [apply (norm_combination norm zoom x (-1) error); try size | cases; nra].
    intros. unfold error. coords. ring.
  - rewrite (norm_multiple norm (/ zoom) error), Rabs_pos_eq; try (lra || size).
    + replace r with (/ zoom * (t + gap)) by (unfold zoom; field; lra). nra.
    + intros. unfold error. coords. field. lra.
Qed.

(* The use of a fractional net: a bound that holds at all neighbours of x holds of the average. *)
Lemma fractional_net_average {N d r size count Y} x (f : Z -> R) least :
  fractional_net N d r size count Y -> P_InBall N d x -> 0 <= size -> 0 <= least ->
  (forall j, 0 <= f j) ->
  (forall j, len (Y j) = d -> L_At N (L_Minus x (Y j)) <= r -> least <= f j) ->
  least <= size / IZR count * sum count f.
Proof.
  intros (many%IZR_lt & shared) inside ? ? ? near. specialize (shared x inside).
  set (neighbours := sum _ _) in shared. assert (least * neighbours <= sum count f).
  { unfold neighbours. termwise j. unfold indicator.
    cases; [rewrite Rmult_1_r; now apply near | now rewrite Rmult_0_r]. }
  apply Rmult_le_reg_r with (IZR count); [easy|].
  replace (_ / _ * _ * _) with (size * sum count f) by (field; lra). nra.
Qed.
