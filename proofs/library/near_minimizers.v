(* The step that Claims 4, 5, 8 and 9 share. At a near-minimiser of the sample, two nonnegative
   terms have a small sum: the empirical divergence, and the excess risk less the true one. *)
Require Export Proofs.library.divergences.

Record shares (eps factor excess divergence empirical : R) : Prop := {
  eps_nonnegative : 0 <= eps;
  empirical_nonnegative : 0 <= empirical;
  divergence_le_excess : divergence <= excess;
  shares_small : empirical + (excess - divergence) <= factor * eps;
}.

Section Shares.
  Context {eps factor excess divergence empirical : R}
    (small : shares eps factor excess divergence empirical)
    (constant : R) (large : factor <= constant).

  Lemma empirical_small : empirical <= constant * eps.
  Proof. destruct small. nra. Qed.

  Lemma divergence_large : excess <= divergence + constant * eps.
  Proof. destruct small. nra. Qed.
End Shares.

Lemma gradient_gap {P S x eps} : P_Setting P -> P_Euclidean P -> P_InK P x ->
  L_L2At (L_Minus (L_EmpiricalGradient P S) (L_Gradient P)) <= eps ->
  L_Dot (L_Gradient P) (L_Minus x (L_Minimizer P))
  <= L_Dot (L_EmpiricalGradient P S) (L_Minus x (L_Minimizer P)) + 2 * eps.
Proof.
  intros setting euclidean inside close. pose proof (ball_len inside).
  assert (len (L_EmpiricalGradient P S) = L_Dim P)
    by (unfold L_EmpiricalGradient; rewrite average_row_table; size).
  pose proof (ball_diameter (setting_norm setting) _ _ inside (setting_minimizer setting)) as short.
  set (step := L_Minus x _) in *. assert (len step = L_Dim P) by (unfold step; size).
  replace (L_At (L_Norm P) step) with (L_L2At step) in short by (symmetry; now apply euclidean).
  pose proof (cauchy_schwarz (L_Minus (L_EmpiricalGradient P S) (L_Gradient P)) step ltac:(size))
    as gap.
  rewrite dot_minus_l, abs_le_iff in gap by size.
  pose proof (Rmult_le_compat _ _ _ _ (l2_nonnegative _) (l2_nonnegative _) close short). lra.
Qed.

Lemma euclidean_shares {P S x eps erm_slack} : P_EuclideanPremises P S x eps erm_slack ->
  shares eps (erm_slack + 2) (L_Excess P x) (L_Bregman P x) (L_EmpiricalBregman P S x).
Proof.
  intro premises. unpack premises. assert (setting : P_Setting P) by assumption.
  edestruct (@near_erm_parts P S x) as (sample & inside & ?); [eassumption|]. split.
  - eapply Rle_trans; [apply l2_nonnegative | eassumption].
  - rewrite empirical_bregman_average by assumption.
    apply (average_at_least sample); [size | now apply bregman_nonnegative].
  - pose proof (setting_first_order setting x inside). unfold L_Bregman. lra.
  - pose proof (@gradient_gap P S x eps setting ltac:(assumption) inside ltac:(assumption)).
    unfold L_Bregman, L_EmpiricalBregman. lra.
Qed.

(* At x* every linear part is the same number. *)
Lemma rep_at_minimizer {P S} :
  P_Setting P -> P_IsSample S (L_Outcomes P) -> L_RepAt P S (L_Minimizer P) = 0.
Proof.
  intros setting (q & weighs & empirical)%empirical_distribution.
  pose proof (setting_shaped setting) as shaped. pose proof (setting_minimizer setting) as inside.
  assert (flat : forall w, P_Distribution w -> len w = L_Outcomes P ->
    L_Dot w (L_LinearParts P (L_Minimizer P)) = Rmax (-2 * L_LossBound P) 0).
  { intros w distribution ?. rewrite dot_mean, <- (mean_constant distribution). apply mean_ext.
    intros z ?. pose proof (len_slopes shaped (L_Minimizer P)). pose proof (ball_len inside).
    pose proof (shaped_row _ _ _ z shaped ltac:(lia)).
    rewrite linear_parts_slopes, coord_floored, (coord_slopes shaped), dot_minus by size.
    f_equal. ring. }
  unfold L_RepAt, L_Mean. cbv zeta. rewrite (weighs_average weighs) by now apply len_linear_parts.
  rewrite !flat by (auto using setting_distribution; apply weighs). ring.
Qed.

Lemma general_shares {P S x eps erm_slack rep_bound} :
  P_GeneralPremises P S x eps erm_slack rep_bound -> 0 < rep_bound ->
  shares eps (erm_slack + rep_bound) (L_Excess P x) (L_Truncated P x) (L_EmpiricalTruncated P S x).
Proof.
  intros premises ?. unpack premises. assert (setting : P_Setting P) by assumption.
  eassert (rep : P_RepAtMost P S _) by eassumption.
  edestruct (@near_erm_parts P S x) as (sample & inside & ?); [eassumption|].
  pose proof (excess_split setting x). split.
  - specialize (rep _ (setting_minimizer setting)). rewrite rep_at_minimizer in rep by easy. nra.
  - apply (average_at_least sample); [size|]. intros.
    apply (within_at _ _ _ _ (truncated_range setting inside)). size.
  - pose proof (mean_linear_part_nonnegative setting inside). lra.
  - specialize (rep x inside). unfold L_RepAt in rep. cbv zeta in rep.
    pose proof (empirical_excess_split setting x S sample). lra.
Qed.
