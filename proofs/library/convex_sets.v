(* Convex sets of vectors and convex functions on them, free of WP's spelling. *)
Require Export Spec.definitions.domains Proofs.library.convexity.

Definition mix (t : R) (x y : list R) : list R := L_Plus (L_Scaled t x) (L_Scaled (1 + -1 * t) y).

Lemma len_mix t x y : len (mix t x y) = len x.
Proof. unfold mix. size. Qed.

Lemma coord_mix t x y i :
  (0 <= i < len x /\ i < len y)%Z -> (mix t x y).[i] = t * x.[i] + (1 - t) * y.[i].
Proof. intro. unfold mix. coords. ring. Qed.

#[export] Hint Rewrite len_mix : size.
#[export] Hint Rewrite coord_mix using size : coords.

Lemma dot_mix g t x y : len x = len g -> len y = len g ->
  L_Dot g (mix t x y) = t * L_Dot g x + (1 - t) * L_Dot g y.
Proof. intros. rewrite !dot_sum. termwise i. coords. ring. Qed.

Definition space (d : Z) : A_Domain := fun x => len x = d.

Definition convex_set (K : A_Domain) (d : Z) : Prop :=
  (forall x, K x -> len x = d) /\ forall x y t, K x -> K y -> 0 <= t <= 1 -> K (mix t x y).

Definition convex_on (K : A_Domain) (f : A_Function) : Prop :=
  forall x y t, K x -> K y -> 0 <= t <= 1 -> f (mix t x y) <= t * f x + (1 - t) * f y.

Lemma contains_iff K x : L_Contains K x = true <-> K x.
Proof. unfold L_Contains. now cases. Qed.

Lemma convex_set_iff K d : P_ConvexSet K d <-> convex_set K d.
Proof.
  unfold P_ConvexSet, convex_set. setoid_rewrite contains_iff.
  split; intros (? & closed); (split; [easy|]); intros; now apply closed.
Qed.

Lemma convex_on_iff f K : P_ConvexOn f K <-> convex_on K f.
Proof.
  split; intros convex x y t; cbv zeta; rewrite ?contains_iff; intros;
    (eapply Rle_trans; [apply convex; now rewrite ?contains_iff | unfold L_At; lra]).
Qed.

Lemma convex_iff f d : P_Convex f d <-> convex_on (space d) f.
Proof.
  split; intros convex x y t; cbv zeta; intros;
    (eapply Rle_trans; [now apply convex | unfold L_At; lra]).
Qed.

Lemma space_convex d : convex_set (space d) d.
Proof. unfold space. split; intros; size. Qed.

Lemma norm_convex_on {N d} : P_IsNorm N d -> convex_on (space d) N.
Proof.
  unfold space. intros norm x y t ? ? ?. apply (norm_convex norm); try size. intros. now coords.
Qed.

Lemma ball_convex {N d} : P_IsNorm N d -> convex_set (P_InBall N d) d.
Proof.
  intro norm. split; [exact (@ball_len N d)|]. intros x y t in_x in_y range.
  pose proof (norm_convex_on norm x y t (ball_len in_x) (ball_len in_y) range).
  pose proof (ball_len in_x). apply ball_norm in in_x, in_y.
  unfold P_InBall, L_At in *. splits; (size || nra).
Qed.

Lemma admissible_convex_lipschitz {f N d L c} :
  P_IsNorm N d -> P_Admissible f N d L c -> P_ConvexLipschitz f d.
Proof. intros ? admissible. unpack admissible. split; eauto. Qed.
