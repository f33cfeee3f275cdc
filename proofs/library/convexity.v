(* Admissible losses: what they give, and how subgradients establish them. *)
Require Export Proofs.library.norms.

Lemma admissible_lipschitz {f N d L c} x y : P_Admissible f N d L c -> len x = d -> len y = d ->
  Rabs (L_At f x - L_At f y) <= L * L_At N (L_Minus x y).
Proof.
  intros admissible. replace (L_At f x - L_At f y) with (L_At f x + -1 * L_At f y) by ring.
  apply admissible.
Qed.

Lemma admissible_bounded {f N d L c} x :
  P_Admissible f N d L c -> P_InBall N d x -> - c <= L_At f x <= c.
Proof. intros admissible ?. apply abs_le_iff. now apply admissible. Qed.

Lemma admissible_intro f N d L c : P_IsNorm N d ->
  (forall x y t z, len x = d -> len y = d -> len z = d -> 0 <= t <= 1 ->
     (forall i, (0 <= i < d)%Z -> z.[i] = t * x.[i] + (1 - t) * y.[i]) ->
     L_At f z <= t * L_At f x + (1 - t) * L_At f y) ->
  (forall x y, len x = d -> len y = d -> L_At f x - L_At f y <= L * L_At N (L_Minus x y)) ->
  (forall x, P_InBall N d x -> - c <= L_At f x <= c) ->
  P_Admissible f N d L c.
Proof.
  intros norm convex rise bounded.
  assert (P_Convex f d).
  { intros x y t. cbv zeta. intros.
    eapply Rle_trans; [apply (convex x y t); try size | lra]; [lra|]. intros. coords. ring. }
  assert (P_Lipschitz f N d L).
  { intros x y lx ly. pose proof (rise x y lx ly). pose proof (rise y x ly lx) as fall.
    rewrite (distance_comm norm) in fall by easy. apply abs_le_iff. lra. }
  assert (P_Bounded f N d c) by (intros x ?; apply abs_le_iff; auto).
  unfold P_Admissible. now splits.
Qed.

Lemma subgradient_iff f d x g : len x = d -> len g = d ->
  P_Subgradient f d x g <-> forall y, len y = d -> L_Dot g y - L_Dot g x <= L_At f y - L_At f x.
Proof.
  intros. split; intros below y ly; specialize (below y ly); rewrite dot_minus in * by lia; lra.
Qed.

(* A function with a short subgradient at every point is convex and Lipschitz. *)
Lemma admissible_of_subgradients f N d L c : P_IsNorm N d ->
  (forall x, len x = d -> exists g, len g = d /\ P_Subgradient f d x g /\
     forall u, len u = d -> L_Dot g u <= L * L_At N u) ->
  (forall x, P_InBall N d x -> - c <= L_At f x <= c) ->
  P_Admissible f N d L c.
Proof.
  intros norm tangent. apply (admissible_intro _ _ _ _ _ norm).
  - intros x y t z lx ly lz ? between. destruct (tangent z lz) as (g & lg & below & _).
    rewrite subgradient_iff in below by easy. pose proof (below x lx). pose proof (below y ly).
    assert (L_Dot g z = t * L_Dot g x + (1 - t) * L_Dot g y); [|nra].
    rewrite !dot_sum. termwise i. rewrite between by lia. ring.
  - intros x y lx ly. destruct (tangent x lx) as (g & lg & below & short).
    rewrite subgradient_iff in below by easy. specialize (below y ly).
    specialize (short (L_Minus x y) ltac:(size)). rewrite dot_minus in short by lia. lra.
Qed.

(* A subgradient of a Lipschitz function is short. *)
Lemma subgradient_bound {f N d L c x g} y : P_Admissible f N d L c -> P_IsNorm N d ->
  P_Subgradient f d x g -> len g = d -> len x = d -> len y = d ->
  - L_Dot g (L_Minus y x) <= L * L_At N (L_Minus y x).
Proof.
  intros admissible norm below ? ? ?. set (mirror := L_Minus x (L_Minus y x)).
  assert (size_mirror : len mirror = d) by (unfold mirror; size).
  pose proof (admissible_lipschitz mirror x admissible size_mirror ltac:(easy)) as steep.
  specialize (below mirror size_mirror).
  replace (L_Minus mirror x) with (L_Scaled (-1) (L_Minus y x)) in *
    by (unfold mirror; coordinatewise i; ring).
  rewrite dot_scaled in below by size. rewrite (norm_scaled norm) in steep by size.
  revert steep. cases; lra.
Qed.

Lemma norm_convex {N d} : P_IsNorm N d -> forall x y t z,
  len x = d -> len y = d -> len z = d -> 0 <= t <= 1 ->
  (forall i, (0 <= i < d)%Z -> z.[i] = t * x.[i] + (1 - t) * y.[i]) ->
  L_At N z <= t * L_At N x + (1 - t) * L_At N y.
Proof.
  intros norm x y t z lx ly lz ? between.
  pose proof (norm_combination norm _ _ _ _ _ lx ly lz between) as bound.
  now rewrite !Rabs_pos_eq in bound by lra.
Qed.

Lemma norm_admissible {N d} : P_IsNorm N d -> P_Admissible N N d 1 1.
Proof.
  intro norm. apply (admissible_intro _ _ _ _ _ norm (norm_convex norm)).
  - intros x y lx ly. pose proof (reverse_triangle norm x y lx ly) as bound.
    apply abs_le_iff in bound. lra.
  - intros x ball. pose proof (norm_nonnegative norm x (ball_len ball)).
    apply ball_norm in ball. lra.
Qed.
