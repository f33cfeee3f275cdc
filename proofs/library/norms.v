(* What holds of every norm, and of every norm with a dual. *)
Require Export Spec.definitions.norms Proofs.library.vectors Proofs.library.reals.

Lemma ball_len {N d x} : P_InBall N d x -> len x = d.
Proof. intro ball. apply ball. Qed.

Lemma ball_norm {N d x} : P_InBall N d x -> L_At N x <= 1.
Proof. intro ball. apply ball. Qed.

Section Norm.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d).

  Lemma norm_scaled a x : len x = d -> L_At N (L_Scaled a x) = Rabs a * L_At N x.
  Proof. intro. symmetry. now apply norm. Qed.

  Lemma norm_triangle x y : len x = d -> len y = d -> L_At N (L_Plus x y) <= L_At N x + L_At N y.
  Proof. apply norm. Qed.

  Lemma norm_multiple a x z : len x = d -> len z = d ->
    (forall i, (0 <= i < d)%Z -> z.[i] = a * x.[i]) -> L_At N z = Rabs a * L_At N x.
  Proof.
    intros ? ? value. rewrite <- norm_scaled by easy. f_equal. coordinatewise i. apply value. lia.
  Qed.

  Lemma norm_combination a x b y z : len x = d -> len y = d -> len z = d ->
    (forall i, (0 <= i < d)%Z -> z.[i] = a * x.[i] + b * y.[i]) ->
    L_At N z <= Rabs a * L_At N x + Rabs b * L_At N y.
  Proof.
    intros ? ? ? value. rewrite <- !norm_scaled by easy.
    replace z with (L_Plus (L_Scaled a x) (L_Scaled b y)); [apply norm_triangle; size|].
    coordinatewise i. symmetry. apply value. lia.
  Qed.

  Lemma norm_zero z : len z = d -> (forall i, (0 <= i < d)%Z -> z.[i] = 0) -> L_At N z = 0.
  Proof.
    intros ? zero. rewrite (norm_multiple 0 z z), Rabs_R0; [ring | easy | easy |].
    intros. rewrite zero by easy. ring.
  Qed.

  Lemma norm_minus_le x y : len x = d -> len y = d -> L_At N (L_Minus x y) <= L_At N x + L_At N y.
  Proof.
    intros. eapply Rle_trans; [apply (norm_combination 1 x (-1) y); try size | cases; lra].
    intros. coords. ring.
  Qed.

  Lemma norm_nonnegative x : len x = d -> 0 <= L_At N x.
  Proof.
    intro. enough (0 <= L_At N x + L_At N x) by lra.
    rewrite <- (norm_zero (L_Minus x x)); [now apply norm_minus_le | size | intros; coords; ring].
  Qed.

  Lemma distance_comm x y : len x = d -> len y = d -> L_At N (L_Minus x y) = L_At N (L_Minus y x).
  Proof.
    intros. rewrite (norm_multiple (-1) (L_Minus y x)); [cases; lra | size | size |].
    intros. coords. ring.
  Qed.

  Lemma distance_triangle x y z : len x = d -> len y = d -> len z = d ->
    L_At N (L_Minus x z) <= L_At N (L_Minus x y) + L_At N (L_Minus y z).
  Proof.
    intros. replace (L_Minus x z) with (L_Plus (L_Minus x y) (L_Minus y z));
      [apply norm_triangle; size | coordinatewise i; ring].
  Qed.

  Lemma reverse_triangle x y : len x = d -> len y = d ->
    Rabs (L_At N x - L_At N y) <= L_At N (L_Minus x y).
  Proof.
    assert (half : forall u v, len u = d -> len v = d ->
      L_At N u <= L_At N (L_Minus u v) + L_At N v).
    { intros. replace u with (L_Plus (L_Minus u v) v) at 1;
        [apply norm_triangle; size | coordinatewise i; ring]. }
    intros lx ly. pose proof (half x y lx ly). pose proof (half y x ly lx).
    pose proof (distance_comm x y lx ly). cases; lra.
  Qed.

  Lemma ball_diameter x y : P_InBall N d x -> P_InBall N d y -> L_At N (L_Minus x y) <= 2.
  Proof.
    intros in_x in_y. pose proof (norm_minus_le x y (ball_len in_x) (ball_len in_y)).
    apply ball_norm in in_x, in_y. lra.
  Qed.

  (* The easy half of the equivalence of norms. *)
  Lemma norm_le_coordinates : (0 <= d)%Z -> exists factor, 0 < factor /\
    forall x s, len x = d -> 0 <= s -> (forall i, (0 <= i < d)%Z -> Rabs x.[i] <= s) ->
    L_At N x <= factor * s.
  Proof.
    intro. set (front k x := table d (fun i => if decide (i < k)%Z then x.[i] else 0)).
    enough (bound : forall k, (k <= d)%Z -> exists factor, 0 < factor /\ forall x s, 0 <= s ->
      (forall i, (0 <= i < d)%Z -> Rabs x.[i] <= s) -> L_At N (front k x) <= factor * s).
    { destruct (bound d) as (factor & ? & whole); [lia|]. exists factor. split; [easy|]. intros.
      replace x with (front d x); [auto|]. unfold front. coordinatewise i. cases; [easy | lia]. }
    unfold front. induction k as [k ? | k ? IH] using count_ind; intro.
    - exists 1. split; [lra|]. intros. rewrite norm_zero; [lra | size |].
      intros. coords. cases; [lia | easy].
    - destruct IH as (factor & ? & IH); [lia|].
      set (axis := table d (fun i => if decide (i = k) then 1 else 0)).
      assert (0 <= L_At N axis) by (apply norm_nonnegative; unfold axis; size).
      exists (factor + L_At N axis). split; [lra|]. intros x s positive small.
      eapply Rle_trans.
      + apply (norm_combination 1 (front k x) x.[k] axis); unfold front, axis; try size.
        intros. coords. cases; subst; (lia || ring).
      + specialize (IH x s positive small). specialize (small k ltac:(lia)).
        rewrite Rabs_R1. unfold front. nra.
  Qed.
End Norm.

Section Dual.
  Context {N M : A_Function} {d : Z} (dual : P_DualPair N M d).

  Lemma dual_is_norm : P_IsNorm N d.
  Proof. unpack dual. assumption. Qed.

  Lemma dual_nonnegative g : len g = d -> 0 <= L_At M g.
  Proof. apply dual. Qed.

  Lemma dual_bound g x : len g = d -> len x = d -> L_Dot g x <= L_At M g * L_At N x.
  Proof. apply dual. Qed.

  Lemma dual_bound_abs g x : len g = d -> len x = d -> Rabs (L_Dot g x) <= L_At M g * L_At N x.
  Proof.
    intros lg lx. pose proof (dual_bound g x lg lx).
    pose proof (dual_bound g (L_Scaled (-1) x) lg ltac:(size)) as opposite.
    rewrite dot_scaled, (norm_scaled dual_is_norm) in opposite by size.
    revert opposite. cases; lra.
  Qed.

  Lemma dual_bound_ball g x : len g = d -> P_InBall N d x -> - L_At M g <= L_Dot g x <= L_At M g.
  Proof.
    intros lg ball. apply abs_le_iff. pose proof (dual_bound_abs g x lg (ball_len ball)).
    pose proof (dual_nonnegative g lg). pose proof (ball_norm ball). nra.
  Qed.
End Dual.

Lemma standard_dual {N M d} : P_Standard N M d -> P_DualPair N M d.
Proof. intro standard. unpack standard. assumption. Qed.

Lemma standard_intro N M d :
  (forall x i, (0 <= i < len x)%Z -> Rabs x.[i] <= L_At N x) ->
  (forall a x, L_At N (L_Scaled a x) = Rabs a * L_At N x) ->
  (forall x y, len y = len x -> L_At N (L_Plus x y) <= L_At N x + L_At N y) ->
  (forall x y, len y = len x -> (forall i, (0 <= i < len x)%Z -> Rabs x.[i] <= Rabs y.[i]) ->
     L_At N x <= L_At N y) ->
  (forall g, 0 <= L_At M g) ->
  (forall g x, len x = len g -> L_Dot g x <= L_At M g * L_At N x) ->
  P_Standard N M d.
Proof.
  intros dominates homogeneous triangle monotone nonnegative pairing.
  assert (within : forall x b, L_At N x <= b -> P_Within x (- b) b).
  { intros. apply within_iff. intros i range. apply abs_le_iff. apply dominates in range. lra. }
  assert (forall x, L_At N x = 0 -> P_Within x 0 0).
  { intros. rewrite <- Ropp_0 at 1. apply within. lra. }
  assert (P_InsideCube N d) by (intros x ball; apply (within x 1), ball).
  assert (P_Monotone N d) by (intros x y ? ? ?; apply monotone; auto with zarith).
  unfold P_Standard, P_DualPair, P_IsNorm. splits; auto with zarith.
Qed.
