(* The true and the empirical excess risk of a convex problem are Lipschitz and bounded. *)
Require Export Proofs.library.problem.

Section Convex.
  Context {P : A_Problem} (convex : P_ConvexProblem P).
  Let distribution := convex_distribution convex.

  Lemma mean_rise_lipschitz w x y :
    P_Distribution w -> len w = L_Outcomes P -> P_InK P x -> P_InK P y ->
    Rabs (L_Dot w (L_Rises P x) - L_Dot w (L_Rises P y))
    <= L_LipschitzConstant P * L_At (L_Norm P) (L_Minus x y).
  Proof.
    intros weights same in_x%ball_len in_y%ball_len. rewrite <- dot_minus by size.
    apply abs_le_iff, (mean_within weights); [size|]. apply within_iff.
    rewrite len_minus, len_rises. intros z range. coords.
    pose proof (admissible_lipschitz x y (convex_admissible convex z range) in_x in_y) as steep.
    apply abs_le_iff in steep. lra.
  Qed.

  Lemma excess_lipschitz x y : P_InK P x -> P_InK P y ->
    L_Excess P x <= L_Excess P y + L_LipschitzConstant P * L_At (L_Norm P) (L_Minus x y).
  Proof.
    intros in_x in_y. rewrite !excess_rises.
    pose proof (mean_rise_lipschitz _ x y distribution eq_refl in_x in_y) as steep.
    apply abs_le_iff in steep. lra.
  Qed.

  Lemma empirical_excess_lipschitz S x y : P_IsSample S (L_Outcomes P) -> P_InK P x -> P_InK P y ->
    L_EmpiricalExcess P S y
    <= L_EmpiricalExcess P S x + L_LipschitzConstant P * L_At (L_Norm P) (L_Minus x y).
  Proof.
    intros (q & weighs & empirical)%empirical_distribution in_x in_y.
    rewrite !(empirical_excess_rises _ weighs).
    pose proof (mean_rise_lipschitz q x y empirical (weighs_len weighs) in_x in_y) as steep.
    apply abs_le_iff in steep. lra.
  Qed.

  Lemma excess_at_most x level : P_InK P (L_Minimizer P) -> P_InK P x -> 0 <= level ->
    2 * Rmin (L_LipschitzConstant P) (L_LossBound P) <= level -> L_Excess P x <= level.
  Proof.
    intros minimizer inside ? large. rewrite excess_rises, dot_mean.
    apply (mean_at_most distribution). rewrite len_weights. intros z range. coords.
    pose proof (convex_admissible convex z range) as admissible. revert large. cases; intro.
    - pose proof (admissible_lipschitz _ _ admissible (ball_len inside) (ball_len minimizer))
        as steep. apply abs_le_iff in steep.
      pose proof (ball_diameter (convex_norm convex) _ _ inside minimizer).
      assert (0 <= L_At (L_Norm P) (L_Minus x (L_Minimizer P))); [|nra].
      apply (norm_nonnegative (convex_norm convex)). rewrite len_minus. apply inside.
    - pose proof (admissible_bounded _ admissible inside).
      pose proof (admissible_bounded _ admissible minimizer). lra.
  Qed.
End Convex.

Lemma empirical_excess_average P S x :
  P_IsSample S (L_Outcomes P) -> L_EmpiricalExcess P S x = L_Average S (L_Rises P x).
Proof.
  intros (q & weighs & _)%empirical_distribution.
  now rewrite (empirical_excess_rises x weighs), (weighs_average weighs) by size.
Qed.
