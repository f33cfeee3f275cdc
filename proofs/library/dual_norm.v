(* The dual norm: it bounds inner products, it is the least such bound, and it is a norm. *)
Require Export Spec.definitions.duality Proofs.library.bounded_functionals.
Require Import Proofs.definitions.duality.

Section Norm.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d).

  Lemma dual_norm_le g r :
    len g = d -> (forall x, P_InBall N d x -> L_Dot g x <= r) -> L_DualNorm N d g <= r.
  Proof. intro. now apply DualNorm_Least. Qed.

  Lemma dot_le_dual_norm g x : len g = d -> P_InBall N d x -> L_Dot g x <= L_DualNorm N d g.
  Proof. intro size_g. apply (DualNorm_Least N d g _ size_g norm), Rle_refl. Qed.

  Lemma dual_norm_nonnegative g : len g = d -> 0 <= L_DualNorm N d g.
  Proof.
    intro size_g. pose proof (dot_le_dual_norm g _ size_g (origin_in_ball norm g size_g)) as bound.
    rewrite dot_scaled in bound by easy. lra.
  Qed.

  Lemma dual_norm_bound g x : len g = d -> len x = d -> L_Dot g x <= L_DualNorm N d g * L_At N x.
  Proof.
    intros size_g size_x. destruct (norm_nonnegative norm x size_x) as [? | zero].
    - replace (L_Dot g x) with (L_Dot g (L_Scaled (/ L_At N x) x) * L_At N x)
        by (rewrite dot_scaled by lia; field; lra).
      apply Rmult_le_compat_r, dot_le_dual_norm; [lra | easy |]. unfold P_InBall.
      rewrite (norm_scaled norm), Rabs_inv, Rabs_pos_eq, Rinv_l by (easy || lra).
      splits; (size || lra).
    - rewrite <- zero, dot_sum, sum_zero; [lra|]. intros.
      rewrite (norm_definite norm x); (lia || lra).
  Qed.

  Lemma dual_norm_pair : P_DualPair N (L_DualNorm N d) d.
  Proof.
    unfold P_DualPair. splits; try easy; intros;
      now (apply dual_norm_nonnegative || apply dual_norm_bound).
  Qed.

  Lemma dual_norm_scaled a g :
    len g = d -> L_DualNorm N d (L_Scaled a g) = Rabs a * L_DualNorm N d g.
  Proof.
    assert (half : forall a g, len g = d ->
      L_DualNorm N d (L_Scaled a g) <= Rabs a * L_DualNorm N d g).
    { intros b h size_h. apply dual_norm_le; [size|]. intros x ball. rewrite dot_scaled_l.
      pose proof (dual_bound_ball dual_norm_pair h x size_h ball). unfold L_At in *. cases; nra. }
    intro. apply Rle_antisym; [auto|]. destruct (Req_dec a 0) as [-> | nonzero].
    - rewrite Rabs_R0, Rmult_0_l. apply dual_norm_nonnegative. size.
    - replace g with (L_Scaled (/ a) (L_Scaled a g)) at 1 by (coordinatewise i; now field).
      eapply Rle_trans; [apply Rmult_le_compat_l, half; [apply Rabs_pos | size] | right].
      rewrite Rabs_inv. field. now apply Rabs_no_R0.
  Qed.

  Lemma dual_norm_triangle g h : len g = d -> len h = d ->
    L_DualNorm N d (L_Plus g h) <= L_DualNorm N d g + L_DualNorm N d h.
  Proof.
    intros size_g size_h. apply dual_norm_le; [size|]. intros x ?.
    apply Rle_trans with (L_Dot g x + L_Dot h x); [|auto using Rplus_le_compat, dot_le_dual_norm].
    rewrite !dot_sum, len_plus, size_g, size_h. termwise i. coords. lra.
  Qed.

  Lemma dual_norm_is_norm : P_IsNorm (L_DualNorm N d) d.
  Proof.
    assert (forall g, len g = d -> L_DualNorm N d g = 0 -> P_Within g 0 0).
    { intros g size_g zero. apply within_iff. intros i range.
      pose proof (dual_norm_bound g g size_g size_g) as bound. rewrite zero, dot_sum in bound.
      pose proof (term_le_sum _ (fun i => g.[i] * g.[i]) i (fun i _ => Rle_0_sqr _) range). nra. }
    unfold P_IsNorm, L_At. splits; auto using dual_norm_triangle, eq_sym, dual_norm_scaled.
  Qed.

  (* The hard half of the equivalence of norms. *)
  Lemma coordinates_le_norm : exists factor, 0 < factor /\
    forall x i, len x = d -> (0 <= i < d)%Z -> Rabs x.[i] <= factor * L_At N x.
  Proof.
    set (axis k := table d (fun i => if decide (i = k) then 1 else 0)).
    assert (sized : forall k, (0 <= k < d)%Z -> len (axis k) = d) by (unfold axis; intros; size).
    set (size_of k := L_DualNorm N d (axis k)).
    assert (positive : forall k, (0 <= k < d)%Z -> 0 <= size_of k)
      by (intros; apply dual_norm_nonnegative; auto).
    exists (1 + sum d size_of). split; [pose proof (sum_nonnegative _ _ positive); lra|].
    intros x k size_x range. replace x.[k] with (L_Dot (axis k) x).
    - eapply Rle_trans; [apply (dual_bound_abs dual_norm_pair); auto|].
      apply Rmult_le_compat_r; [now apply (norm_nonnegative norm)|].
      pose proof (term_le_sum _ _ k positive range). unfold L_At. fold (size_of k). lra.
    - rewrite dot_sum, sized, <- (sum_select d (L_Coord x)) by easy.
      termwise i. unfold axis. coords. cases; ring.
  Qed.
End Norm.
