(* A max-affine loss: when it is admissible, and its subgradients. *)
Require Import Spec.lemmas.max_affine.
Require Import Proofs.library.convexity Proofs.library.matrices Proofs.library.means.

Lemma pieces_table A b x : L_Pieces A b x = table (len A) (fun k => b.[k] + L_Dot (get A k) x).
Proof. unfold L_Pieces. generalize (len A) as n. intro. by_recursion n L_PiecesUpto_def. Qed.

Lemma piece_le_max A b x k :
  (0 <= k < len A)%Z -> b.[k] + L_Dot (get A k) x <= L_At (L_MaxAffine A b) x.
Proof.
  intro. eapply Rle_trans; [|apply (coord_le_largest _ k)]; rewrite pieces_table; [|size].
  coords. lra.
Qed.

Lemma active_piece A b x : (0 < len A)%Z ->
  exists k, (0 <= k < len A)%Z /\ L_At (L_MaxAffine A b) x = b.[k] + L_Dot (get A k) x.
Proof.
  intro. unfold L_At, L_MaxAffine, L_MaxAffineAt.
  assert (same : len (L_Pieces A b x) = len A) by (rewrite pieces_table; size).
  destruct (largest_attained (L_Pieces A b x)) as (k & ? & ->); [lia|].
  exists k. now rewrite pieces_table, coord_table, <- same by lia.
Qed.

Theorem MaxAffine_Admissible : Goal_MaxAffine_Admissible.
Proof.
  intros A b N M d L c fits. unpack fits. assert (dual : P_DualPair N M d) by assumption.
  assert (fit : P_PiecesFit A b M L c (len A)) by assumption.
  assert (shaped : P_Shaped A (len b) d) by assumption.
  assert (P_SomePieceFloors A b M c) as (floor & floors) by assumption.
  assert (rows : forall k, (0 <= k < len A)%Z -> len (get A k) = d).
  { rewrite (shaped_rows _ _ _ shaped). intro. now apply shaped_row. }
  apply (admissible_of_subgradients _ _ _ _ _ (dual_is_norm dual)); intros x inside;
    (destruct (active_piece A b x) as (k & range & active); [lia|]);
    destruct (fit k (proj1 range) (proj2 range)); pose proof (rows k range) as row.
  - exists (get A k). splits; [easy | |].
    + apply subgradient_iff; [easy .. |]. intros y _. pose proof (piece_le_max A b y k range). lra.
    + intros u lu. pose proof (dual_bound dual _ u row lu).
      pose proof (norm_nonnegative (dual_is_norm dual) u lu). nra.
  - pose proof (dual_bound_ball dual _ x row inside).
    pose proof (dual_bound_ball dual _ x (rows floor ltac:(lia)) inside).
    pose proof (piece_le_max A b x floor ltac:(lia)). lra.
Qed.

Theorem MaxAffine_Subgradient : Goal_MaxAffine_Subgradient.
Proof.
  intros A b w x g d touches y ?. unpack touches. subst g.
  assert (shaped : P_Shaped A (len b) d) by assumption. pose proof (shaped_rows _ _ _ shaped).
  rewrite (dot_mixture _ _ _ _ _ shaped) by size.
  enough (L_Dot w (L_Pieces A b x) + L_Dot w (L_Products A (L_Minus y x))
          <= L_At (L_MaxAffine A b) y) by (unfold L_At, L_MaxAffine in *; lra).
  rewrite !dot_mean, <- mean_plus. apply mean_at_most; [assumption|]. intros k ?.
  pose proof (shaped_row _ _ _ k shaped ltac:(lia)). pose proof (piece_le_max A b y k ltac:(lia)).
  rewrite pieces_table. coords. rewrite dot_minus by lia. lra.
Qed.
