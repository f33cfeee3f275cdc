(* For any norm, a linear function with the range [-1, 1] on the ball, and its multiples. *)
Require Export Proofs.library.convexity.
Require Import Proofs.library.bounded_functionals.

Lemma exposed_pair N d : P_IsNorm N d -> (0 < d)%Z -> exists g top bottom,
  len g = d /\ P_InBall N d top /\ P_InBall N d bottom /\ L_Dot g top = 1 /\ L_Dot g bottom = -1 /\
  forall y, len y = d -> Rabs (L_Dot g y) <= L_At N y.
Proof.
  intros norm ?. set (x := table d (fun _ => 1)). assert (length : len x = d) by (unfold x; size).
  assert (positive : 0 < L_At N x).
  { apply Rnot_le_lt. intro null. generalize (norm_definite norm x 0 length null ltac:(lia)).
    unfold x. coords. lra. }
  destruct (norming_functional norm x length) as (g & ? & attained & short).
  apply (Rle_antisym _ _ (short x length)) in attained.
  pose proof (Rinv_0_lt_compat _ positive). pose proof (Rinv_l (L_At N x) ltac:(lra)).
  exists g, (L_Scaled (/ L_At N x) x), (L_Scaled (- / L_At N x) x). unfold P_InBall.
  rewrite !len_scaled, !(norm_scaled norm), !dot_scaled, attained, Rabs_Ropp, Rabs_pos_eq
    by (lia || lra).
  splits; try (easy || lra). intros y ?. generalize (short y), (short (L_Scaled (-1) y)).
  rewrite len_scaled, dot_scaled, (norm_scaled norm) by lia. cases; intuition lra.
Qed.

Lemma multiple_admissible N d L c g a : P_IsNorm N d -> len g = d -> Rabs a <= Rmin c L ->
  (forall y, len y = d -> Rabs (L_Dot g y) <= L_At N y) ->
  P_Admissible (fun x => a * L_Dot g x) N d L c.
Proof.
  intros norm ? ? short. pose proof (Rmin_l c L). pose proof (Rmin_r c L).
  assert (scaled : forall y, len y = d -> Rabs (a * L_Dot g y) <= Rabs a * L_At N y).
  { intros. rewrite Rabs_mult. auto using Rmult_le_compat_l, Rabs_pos. }
  apply (admissible_of_subgradients _ _ _ _ _ norm).
  - intros. exists (L_Scaled a g). splits; [size | apply subgradient_iff; try size |];
      intros y length; rewrite !dot_scaled_l; [apply Rle_refl|].
    generalize (scaled y length), (Rle_abs (a * L_Dot g y)), (norm_nonnegative norm y length). nra.
  - intros x (length & ?). apply abs_le_iff. unfold L_At.
    generalize (scaled x length), (Rabs_pos a). nra.
Qed.
