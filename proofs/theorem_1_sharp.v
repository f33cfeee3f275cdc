(* Theorem 1 without the logarithm: layered nets, and the Euclidean tail of Rep. *)
Require Import Spec.theorem_1_sharp Proofs.proposition_3.
Require Import Proofs.library.layered_failure Proofs.library.euclidean_rep.
Require Import Proofs.library.linear_failure.

Lemma euclidean_layers P n L slack excess t chance gamma risk :
  P_ConvexProblem P -> P_Minimizes P ->
  (forall x, L_Dim P = len x -> L_At (L_Norm P) x = L_L2At x) -> L_LipschitzConstant P = L ->
  0 <= L <= L_LossBound P -> (0 < n)%Z -> 0 < t -> 0 < chance <= 1 / 2 ->
  L * L * (1 - chance) <= chance * IZR n * (t * t) ->
  tilt_pays (IZR (L_Dim P)) (IZR n) L L slack excess (2 * t) gamma risk ->
  1 - L_SuccessRate P n slack excess <= chance + risk.
Proof.
  intros convex best euclidean <- untruncated count ? ? ? pays.
  destruct (with_subgradients P convex best (proj1 untruncated)) as (g & setting).
  eapply Rle_trans; [apply (layered_failure setting n slack excess (2 * t) gamma risk count)|].
  - cbn. now rewrite Rmin_left.
  - now apply Rplus_le_compat_r, (euclidean_rep_tail setting).
Qed.

Theorem Theorem1Sharp_General : Goal_Theorem1Sharp_General.
Proof.
  intros d L c n0 slack excess delta gamma risk (? & pays) n count large.
  intros P <- norm steep <- convex best.
  assert (0 < L /\ 0 < n0) as (? & ?) by (split; apply pays).
  apply (layers_pay_from _ _ (IZR n)) in pays; [|easy]. unfold L_EuclideanRep in pays.
  set (chance := Rmin _ _) in pays.
  assert (0 < chance <= 1 / 2 /\ chance <= delta - risk) as (? & ?) by (unfold chance; cases; lra).
  set (square := _ / (chance * n0)) in pays. assert (0 < square) by (apply Rdiv_lt_0_compat; nra).
  rewrite Rmax_right, Rmult_assoc in pays by lra.
  apply (euclidean_layers P n) with (chance := chance) in pays; try (assumption || lra).
  - intros. now rewrite norm.
  - auto using Rmult_lt_0_compat, sqrt_lt_R0.
  - replace (1 - chance) with (chance * n0 * square) by (unfold square; field; lra).
    rewrite <- (sqrt_sqrt square) at 1 by lra.
    pose proof (Rle_0_sqr (L * sqrt square)). assert (0 <= chance * (IZR n - n0)) by nra.
    unfold Rsqr in *. nra.
Qed.

Lemma raised_to_one P : P_ConvexProblem P -> P_Euclidean P -> P_ConvexProblem
  (L_MakeProblem (L_Dim P) (L_Norm P) (L_Weights P) (L_Losses P) 1 1 (L_Minimizer P) []).
Proof.
  intros convex euclidean. unpack euclidean. split; [apply convex|]. intros z low high.
  destruct (convex_admissible convex z (conj low high)) as ((? & steep) & bounded).
  split; [split; [easy|]|]; cbn.
  - intros x y ? ?. eapply Rle_trans; [now apply steep|].
    apply Rmult_le_compat_r; [apply (norm_nonnegative (convex_norm convex)); size | easy].
  - intros x ?. eapply Rle_trans; [now apply bounded | easy].
Qed.

(* Half of the level of Rep: a tangent to sqrt (19 / (6 n)), as a function of 1 / n. *)
Definition half_level (n eps : R) : R := 115 / 100 * eps + 69 / 100 / (n * eps).

Lemma theorem_1_size_pays d n eps excess :
  0 <= d -> 0 < n -> 0 < eps -> 40 * eps <= excess -> d / 2 + / eps / 6 <= n * eps ->
  tilt_pays d n 1 1 eps excess (2 * half_level n eps) (2 / 7) (1 / 100).
Proof.
  intros. apply (linear_gain_pays (/ 5)); try lra. intro.
  assert (eps * / eps = 1) by (field; lra). assert (20 < / eps) by nra.
  pose proof ln_2_digits. pose proof (ln_le_of_power 16 (1405 / 100000) (5 / 4)) as fifth.
  cbn [INR] in fifth.
  assert (five : ln 5 <= 1621 / 1000).
  { replace 5 with (2 * 2 * (5 / 4)) by lra. rewrite !ln_mult; lra. }
  assert (L_LayerCost d 1 1 (2 / 7) (1 / 100) <= 464 / 100 + d * (304 / 100)).
  { unfold L_LayerCost. replace (1 / (2 / 7 * 1)) with (7 / 2) by field.
    replace (1 / (1 / 100)) with (2 * 2 * 5 * 5) by field. rewrite !ln_mult by lra.
    pose proof (layer_entropy_le (7 / 2)). pose proof (ln_le (1 + 7 / 2) 5).
    apply Rplus_le_compat; [|apply Rmult_le_compat_l]; lra. }
  clear fifth. rewrite ln_Rinv by lra.
  replace (n * (_ + _))
    with (4 / 5 * (n * excess) - ln 5 * (462 / 100 * (n * eps) + 1932 / 1000 * / eps))
    by (unfold half_level; field; lra).
  apply (Rmult_le_compat_r (462 / 100 * (n * eps) + 1932 / 1000 * / eps)) in five; [|lra].
  assert (n * (40 * eps) <= n * excess) by (apply Rmult_le_compat_l; lra). lra.
Qed.

Theorem Theorem1Sharp_Best : Goal_Theorem1Sharp_Best.
Proof.
  intros P n eps constant net noise proved (((((count & ?) & large) & convex) & best) & euclidean).
  unpack proved. pose proof (IZR_lt _ _ count). assert (0 <= IZR (L_Dim P)) by apply IZR_le, convex.
  assert (0 < / eps) by now apply Rinv_0_lt_compat.
  enough (1 - L_SuccessRate P n eps (constant * eps) <= 6 / 25 + 1 / 100) by (hnf; lra).
  assert (0 < 69 / 100 / (IZR n * eps)) by (apply Rdiv_lt_0_compat; nra).
  apply (euclidean_layers _ n 1 _ _ (half_level (IZR n) eps) _ (2 / 7) _
    (raised_to_one P convex euclidean) best (proj2 euclidean)); cbn; try (assumption || lra).
  - unfold half_level. lra.
  - replace (_ * (half_level _ _ * _)) with (6 / 25 * (4 * (115 / 100) * (69 / 100)
      + IZR n * (half_level (IZR n) eps - 23 / 10 * eps)²))
      by (unfold half_level, Rsqr; field; lra).
    pose proof (Rle_0_sqr (half_level (IZR n) eps - 23 / 10 * eps)). nra.
  - apply theorem_1_size_pays; [easy .. | nra |]. apply (Rmult_le_compat_r eps) in large; [|lra].
    replace (L_Theorem1SharpSamples _ _ _ _ * eps) with (net * IZR (L_Dim P) + noise * / eps)
      in large by (unfold L_Theorem1SharpSamples; field; lra). nra.
Qed.

Theorem Theorem1Sharp_Printed : Goal_Theorem1Sharp_Printed.
Proof.
  intros P n eps constant net noise printed. apply Theorem1Sharp_Best. unpack printed. hnf. lra.
Qed.

Theorem Theorem1Sharp_Instance : Goal_Theorem1Sharp_Instance.
Proof.
  destruct (count_above (L_Theorem1SharpSamples 1 (1 / 100) (1 / 2) (1 / 6))) as (n & ? & ?).
  exists (linear_example (1 / 4)), n, (1 / 100).
  pose proof (linear_setting (1 / 4) ltac:(lra)) as setting. unpack setting.
  pose proof (linear_euclidean (1 / 4)). unfold P_Theorem1SharpPremises.
  splits; try apply linear_may_fail; (assumption || lra).
Qed.
