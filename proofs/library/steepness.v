(* The dual norm of a subgradient lies between the function's fall and its Lipschitz constant. *)
Require Export Proofs.library.dual_norm.

Section Subgradient.
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d) {f : A_Function} {x g : list R}.
  Context (below : P_Subgradient f d x g) (size_x : len x = d) (size_g : len g = d).

  Lemma subgradient_short L : 0 <= L -> P_Lipschitz f N d L -> L_DualNorm N d g <= L.
  Proof.
    intros ? lipschitz. apply (dual_norm_le norm _ _ size_g). intros u ball.
    pose proof (ball_len ball). apply ball_norm in ball.
    pose proof (below (L_Plus x u) ltac:(size)) as rise.
    specialize (lipschitz (L_Plus x u) x ltac:(size) size_x). apply abs_le_iff in lipschitz.
    replace (L_Minus (L_Plus x u) x) with u in * by (coordinatewise i; ring). nra.
  Qed.

  Lemma subgradient_long y r : len y = d -> L_DualNorm N d g <= r ->
    L_At f x - L_At f y <= r * L_At N (L_Minus y x).
  Proof.
    intros size_y ?. pose proof (below y size_y).
    assert (size_step : len (L_Minus y x) = d) by size.
    pose proof (dual_bound_abs (dual_norm_pair norm) g _ size_g size_step) as bound.
    apply abs_le_iff in bound. pose proof (norm_nonnegative norm _ size_step).
    unfold L_At in *. nra.
  Qed.
End Subgradient.
