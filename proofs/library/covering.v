(* The cover number of a unit ball, bounded on both sides by packings. *)
Require Export Proofs.library.packing.
Require Import Classical.

Lemma cover_iff N d eps size :
  P_CoverAtMost N d eps size <-> exists Y, P_IsNet N d Y eps /\ IZR (len Y) <= size.
Proof. split; intros (Y & ? & ?); now exists Y. Qed.

Lemma near_iff N Y eps x :
  P_Near N Y eps x <-> exists j, (0 <= j < len Y)%Z /\ L_At N (L_Minus x (get Y j)) <= eps.
Proof. split; intros (j & ?); exists j; tauto. Qed.

Lemma cover_weaken N d eps a b : a <= b -> P_CoverAtMost N d eps a -> P_CoverAtMost N d eps b.
Proof. rewrite !cover_iff. intros ? (Y & ? & ?). exists Y. split; [easy | lra]. Qed.

Section Norm.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d).

  Lemma packing_le_cover eps size n Y : (forall a, (0 <= a < n)%Z -> P_InBall N d (Y a)) ->
    separated N (2 * eps) n Y -> P_CoverAtMost N d eps size -> IZR n <= size.
  Proof.
    intros ball apart (net & is_net & ?)%cover_iff. apply Rle_trans with (IZR (len net)); [|easy].
    apply IZR_le, (pigeonhole
      (fun a j => len (get net j) = d /\ L_At N (L_Minus (Y a) (get net j)) <= eps)); [size | |].
    - intros a in_a. assert (near : P_Near N net eps (Y a)) by now apply is_net, ball.
      apply near_iff in near as (j & ? & ?). exists j. splits; try easy. now apply is_net.
    - intros a b j ? ? (size_j & ?) (_ & ?). specialize (apart a b ltac:(easy) ltac:(easy)).
      pose proof (ball_len (ball a ltac:(lia))) as size_a.
      pose proof (ball_len (ball b ltac:(lia))) as size_b.
      pose proof (distance_triangle norm _ _ _ size_a size_j size_b).
      pose proof (distance_comm norm _ _ size_j size_b). lra.
  Qed.

  (* A packing that is not a net has room for one more point. *)
  Lemma packing_grows eps Y :
    P_AllInBall N d Y -> separated N eps (len Y) (get Y) -> ~ P_IsNet N d Y eps ->
    exists x, P_AllInBall N d (Y ++ [x]) /\ separated N eps (len Y + 1) (get (Y ++ [x])).
  Proof.
    intros ball apart no_net.
    assert (exists x, P_InBall N d x /\ ~ P_Near N Y eps x) as (x & ? & far).
    { apply NNPP. intro. apply no_net. split; [easy|]. intros. apply NNPP. eauto. }
    exists x. split.
    - intros a. rewrite len_snoc. intros. destruct (Z.eq_dec a (len Y)); [now rewrite get_last|].
      rewrite get_app_l by lia. apply ball; lia.
    - intros a b ? ?. rewrite (get_app_l _ _ b) by lia. destruct (Z.eq_dec a (len Y)).
      + rewrite get_last by easy. apply Rnot_le_lt. intro. apply far, near_iff.
        exists b. split; [lia | easy].
      + rewrite get_app_l by lia. apply apart; lia.
  Qed.

  Lemma cover_bound eps :
    (0 <= d)%Z -> 0 < eps -> P_CoverAtMost N d eps (L_NaturalPower (1 + 2 / eps) d).
  Proof.
    intros. set (size := L_NaturalPower _ d). apply NNPP. intro no_cover.
    assert (small : forall Y, P_AllInBall N d Y -> separated N eps (len Y) (get Y) ->
      IZR (len Y) <= size).
    { intros Y ball ?. apply (packing_bound norm) with (Y := get Y); auto with zarith. }
    assert (large : forall n, exists Y,
      (n <= len Y)%Z /\ P_AllInBall N d Y /\ separated N eps (len Y) (get Y)).
    { induction n as [n ? | n ? (Y & ? & ball & apart)] using count_ind.
      - exists []. splits; [easy | intros a; cbn; lia | intros a b; cbn; lia].
      - destruct (packing_grows eps Y ball apart) as (x & ? & ?).
        + intro. apply no_cover, cover_iff. eauto.
        + exists (Y ++ [x]). rewrite len_snoc. splits; [lia | easy ..]. }
    destruct (large (up size)) as (Y & many%IZR_le & ball & apart).
    specialize (small Y ball apart). pose proof (archimed size). lra.
  Qed.
End Norm.
