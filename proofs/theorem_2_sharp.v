(* Theorem 2 without ln(1 / eps): layered nets with the repaired Corollary 10, and the line. *)
Require Import Spec.theorem_2_sharp Spec.corollary_10_repaired.
Require Import Proofs.proposition_3 Proofs.corollary_10_repaired Proofs.rad_monotone.
Require Import Proofs.library.layered_failure Proofs.library.line_failure.
Require Import Proofs.library.linear_failure.

Lemma any_norm_layers P n slack excess rho chance gamma risk :
  let L := L_LipschitzConstant P in let m := Rmin L (L_LossBound P) in
  P_ConvexProblem P -> P_Minimizes P -> (0 < n)%Z -> 0 < chance <= 1 ->
  tilt_pays (IZR (L_Dim P)) (IZR n) L m slack excess rho gamma risk ->
  L_AnyNormRep L m (IZR n) (L_Rad (L_Norm P) (L_Dim P) n) chance <= rho ->
  1 - L_SuccessRate P n slack excess <= chance + risk.
Proof.
  intros L m convex best count ? pays level.
  assert (steep : 0 <= L) by (apply Rle_trans with m; [apply Rlt_le, pays | apply Rmin_l]).
  destruct (with_subgradients P convex best steep) as (g & setting).
  eapply Rle_trans; [exact (layered_failure setting n slack excess rho gamma risk count pays)|].
  apply Rplus_le_compat_r. eapply Rle_trans; [|eapply (Corollary10Repaired_Best _ n chance 8)];
    [|apply Rle_refl | split; [|exact setting]; easy].
  apply (probability_le (setting_distribution setting)); [lia|]. intros S _ _. apply Rle_lt_trans.
  unfold L_RepLevel. now rewrite Rplus_comm.
Qed.

Lemma root_antitone a b c : 0 <= a -> 0 < b <= c -> sqrt (Rmax 0 (a / c)) <= sqrt (Rmax 0 (a / b)).
Proof. intros. now apply sqrt_le_1_alt, Rle_max_compat_l, div_antitone. Qed.

Theorem Theorem2Sharp_General : Goal_Theorem2Sharp_General.
Proof.
  intros N d n L c n0 slack excess delta rad gamma risk large ? (? & pays).
  intros P <- <- <- <- convex best.
  pose proof (Rmin_l (L_LipschitzConstant P) (L_LossBound P)).
  assert (0 < Rmin (L_LipschitzConstant P) (L_LossBound P) /\ 0 < n0 /\ 0 < risk) as (? & ? & ?)
    by (splits; apply pays).
  apply (layers_pay_from _ _ (IZR n)) in pays; [|easy].
  apply any_norm_layers with (chance := delta + -1 * risk) in pays; try (assumption || lra).
  - apply lt_IZR. lra.
  - apply Rplus_le_compat; apply Rmult_le_compat_l; try lra. apply root_antitone; [|easy].
    apply Rmult_le_pos; [|apply ln_ratio_nonnegative]; lra.
Qed.

Theorem Theorem2Sharp_Line : Goal_Theorem2Sharp_Line.
Proof.
  intros N L c n0 slack excess delta plan n count ? P line _ <- _ convex best. unpack plan.
  pose proof (line_failure convex (proj1 best) count slack excess ltac:(easy) ltac:(easy) line)
    as fails.
  set (rate := IZR n * _ * _ / _) in fails. set (least := L_LineRate _ _ _ _) in *.
  assert (least <= rate).
  { apply Rmult_le_compat_r; [apply Rlt_le, Rinv_0_lt_compat; nra|].
    replace (excess + -1 * slack) with (excess - slack) by ring.
    do 2 (apply Rmult_le_compat_r; [lra|]). easy. }
  rewrite exp_reciprocal in *. pose proof (exp_le (- rate) (- least)).
  pose proof (exp_le (-4 * rate) (-4 * least)). lra.
Qed.

Lemma theorem_2_size_pays d n L m eps delta excess :
  0 <= d -> 0 < n -> 0 < m <= L -> 0 < eps -> 0 < delta -> 40 * eps <= excess ->
  m * (ln (2 / delta) + d * ln (30 * L / m)) <= 2 * (n * eps) ->
  tilt_pays d n L m eps excess (117 / 10 * eps) (1 / 4) (delta / 2).
Proof.
  intros. apply (linear_gain_pays (/ 2)); try lra. intros _.
  assert (L / m * m = L) by (field; lra). assert (1 <= L / m) by nra.
  assert (cost : L_LayerCost d L m (1 / 4) (delta / 2) <= ln (2 / delta) + d * ln (30 * L / m)).
  { unfold L_LayerCost. replace (1 / (delta / 2)) with (2 / delta) by (field; lra).
    replace (L / (_ * m)) with (4 * (L / m)) by (field; lra).
    apply Rplus_le_compat_l, Rmult_le_compat_l; [easy|].
    eapply Rle_trans; [apply layer_entropy_le; lra|]. pose proof exp_le_3. pose proof (exp_pos 1).
    rewrite <- (ln_exp 1) at 2. rewrite <- ln_mult by lra. apply ln_le. nra. }
  apply (Rmult_le_compat_l m) in cost; [|lra]. rewrite ln_Rinv by lra.
  assert (0 < n * eps) by nra.
  assert (n * (40 * eps) <= n * excess) by (apply Rmult_le_compat_l; lra).
  pose proof (Rmult_le_compat_l (n * eps) _ _ ltac:(lra) (proj2 ln_2_digits)).
  replace (1 - 1 / 4) with (3 / 4) by field. lra.
Qed.

Lemma theorem_2_size_parts d n L m eps delta net noise :
  L_Theorem2SharpSamples d L m eps delta net noise <= n -> (0 <= d)%Z -> 0 < n -> 0 < m <= L ->
  0 < eps -> 0 < delta < 1 -> 1 / 2 <= net -> 1 / 4 <= noise ->
  m * (ln (2 / delta) + IZR d * ln (30 * L / m)) <= 2 * (n * eps) /\
  m * sqrt (Rmax 0 (8 * ln (1 / (delta / 2)) / n)) <= 57 / 10 * eps.
Proof.
  unfold L_Theorem2SharpSamples, L_SharpNetTerm, L_SharpNetCost, L_SharpNoiseTerm. cbv zeta.
  intros large ?%IZR_le **. replace (1 / (delta / 2)) with (2 / delta) by (field; lra).
  pose proof (ln_ratio_nonnegative 2 delta ltac:(lra)). split.
  - apply (Rle_trans _ _ _ (Rmax_r _ _)), (Rmult_le_compat_r eps) in large; [|lra].
    pose proof (ln_ratio_nonnegative (30 * L) m ltac:(lra)).
    set (cost := ln (2 / delta) + _) in *.
    assert (0 <= m * cost) by (apply Rmult_le_pos; unfold cost; nra).
    replace (_ / eps * eps) with (net * (m * cost)) in large by (field; lra). nra.
  - apply (Rle_trans _ _ _ (Rmax_l _ _)), (Rmult_le_compat_r (8 * (eps * eps) / n)) in large;
      [|apply div_nonnegative; nra].
    set (square := 8 * ln _ / n). assert (0 <= square) by (apply div_nonnegative; lra).
    replace (_ / (eps * eps) * _) with (noise * (m * m * square)) in large
      by (unfold square; field; lra).
    replace (n * _) with (8 * (eps * eps)) in large by (field; lra).
    rewrite Rmax_right by easy. apply Rsqr_incr_0_var; [|lra]. rewrite Rsqr_mult, Rsqr_sqrt by easy.
    assert (0 <= m * m * square) by (apply Rmult_le_pos; nra). unfold Rsqr. nra.
Qed.

Theorem Theorem2Sharp_Best : Goal_Theorem2Sharp_Best.
Proof.
  intros P n eps delta constant net noise proved (((? & large) & convex) & best). unpack proved.
  assert (dimension : (0 <= L_Dim P)%Z) by apply convex. assert (0 < IZR n) by now apply IZR_lt.
  pose proof (Rmin_l (L_LipschitzConstant P) (L_LossBound P)).
  apply theorem_2_size_parts in large as (? & ?); try (assumption || lra).
  enough (1 - L_SuccessRate P n eps (constant * eps) <= delta / 2 + delta / 2) by (hnf; lra).
  apply (any_norm_layers P n _ _ (117 / 10 * eps) _ (1 / 4)); try (assumption || lra).
  - apply theorem_2_size_pays; auto using IZR_le; try lra. apply Rmult_le_compat_r; lra.
  - set (L := L_LipschitzConstant P) in *.
    assert (rad : L_Rad (L_Norm P) (L_Dim P) n < 3 * eps / L).
    { apply RadMonotone_Inverse; [apply Rdiv_lt_0_compat; lra | easy | easy | apply convex]. }
    apply (Rmult_lt_compat_l L) in rad; [|lra].
    replace (L * (3 * eps / L)) with (3 * eps) in rad by (field; lra). unfold L_AnyNormRep. lra.
Qed.

Theorem Theorem2Sharp_Printed : Goal_Theorem2Sharp_Printed.
Proof.
  intros P n eps delta constant net noise printed. apply Theorem2Sharp_Best.
  unpack printed. hnf. lra.
Qed.

Theorem Theorem2Sharp_Instance : Goal_Theorem2Sharp_Instance.
Proof.
  destruct (count_above (Rmax (L_RadInverse L_L2 1 (3 * (1 / 100) / 1))
    (L_Theorem2SharpSamples 1 1 (Rmin 1 1) (1 / 100) (1 / 4) (1 / 2) (1 / 4)))) as (n & ? & large).
  pose proof (Rle_trans _ _ _ (Rmax_l _ _) large). apply (Rle_trans _ _ _ (Rmax_r _ _)) in large.
  exists (linear_example (1 / 4)), n, (1 / 100), (1 / 4).
  pose proof (linear_setting (1 / 4) ltac:(lra)) as setting. unpack setting.
  unfold P_Theorem2SharpPremises. cbv zeta.
  splits; try apply linear_may_fail; try (assumption || lra). cbn. cases; lra.
Qed.
