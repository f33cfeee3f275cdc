(* What layered nets cost, and what a sample gains against that cost. *)
Require Export Spec.definitions.layers Proofs.library.logarithms Proofs.library.sums.
Require Import Proofs.library.exp_quadratic.

(* The logarithm of the binomial coefficient (J + top choose J), against any split a + b of 1. *)
Lemma binomial_entropy top J : 0 < top -> (0 <= J)%Z -> forall a b, 0 < a -> 0 < b -> a + b = 1 ->
  sum J (fun j => ln (1 + top / (IZR j + 1))) <= - IZR J * ln a - top * ln b.
Proof.
  intro. revert J. refine (natural_ind _ _ _).
  - intros. rewrite sum_empty by easy. pose proof (ln_le b 1) as small. rewrite ln_1 in small. nra.
  - intros J count IH a b ? ? split. rewrite sum_succ, plus_IZR by easy. apply IZR_le in count.
    set (next := IZR J + 1). assert (0 < next) by (unfold next; lra). set (all := next + top).
    assert (0 < all) by (unfold all; lra).
    specialize (IH (next / all) (top / all) ltac:(now apply Rdiv_lt_0_compat)
      ltac:(now apply Rdiv_lt_0_compat) ltac:(unfold all; field; lra)).
    replace (1 + top / next) with (all / next) by (unfold all; field; lra).
    pose proof (ln_tangent (a * all) next ltac:(nra) ltac:(easy)) as first.
    pose proof (ln_tangent (b * all) top ltac:(nra) ltac:(easy)) as second.
    rewrite ln_mult in first, second by easy. rewrite !ln_quotient in * by easy.
    assert (a * all + b * all = all) by nra. unfold all, next in *. lra.
Qed.

Lemma layers_entropy k J : 0 < k -> (0 < J)%Z ->
  sum J (fun j => ln (1 + k * IZR J / (IZR j + 1))) <= IZR J * L_LayerEntropy k.
Proof.
  intros positive count. pose proof (IZR_lt _ _ count). pose proof (Rinv_0_lt_compat _ positive).
  eapply Rle_trans; [apply binomial_entropy with (a := / (1 + k)) (b := / (1 + 1 / k))|];
    try apply Rinv_0_lt_compat; try (lia || nra); [field; lra|].
  unfold L_LayerEntropy. rewrite !ln_Rinv; lra.
Qed.

Lemma layer_entropy_le k : 0 < k -> L_LayerEntropy k <= ln (1 + k) + 1.
Proof.
  intro. assert (0 < 1 / k) by (apply Rdiv_lt_0_compat; lra).
  assert (k * (1 / k) = 1) by (field; lra). pose proof (ln_tangent (1 + 1 / k) 1) as tangent.
  rewrite ln_1 in tangent. unfold L_LayerEntropy. nra.
Qed.

(* Chernoff's exponent for a coin of bias `share` that is seen with the frequency `seen`, when each
   head is discounted by the factor `tilt`. *)
Definition gain (tilt seen share : R) : R := seen * ln tilt - ln (1 - (1 - tilt) * share).

(* A line of slope at most - ln tilt lies below the exponent, and touches it at `share`. *)
Lemma gain_tangent tilt share : 0 < tilt < 1 -> 0 <= share <= 1 / 2 ->
  exists slope, 0 <= slope <= - ln tilt /\
  forall p, 1 - (1 - tilt) * p <= exp (- (gain tilt 0 share + slope * (p - share))).
Proof.
  intros. unfold gain. set (rest := 1 - (1 - tilt) * share).
  assert ((1 + tilt) / 2 <= rest) by (unfold rest; nra). exists ((1 - tilt) / rest). splits.
  - apply div_nonnegative; lra.
  - pose proof (ln_le tilt 1) as negative. rewrite ln_1 in negative.
    pose proof (exp_quadratic (- ln tilt)) as quadratic. pose proof (exp_ineq1_le (- ln tilt)).
    assert (tilt * exp (- ln tilt) = 1) by (rewrite exp_Ropp, exp_ln by lra; field; lra).
    assert (0 <= - ln tilt) by lra. set (rate := - ln tilt) in *.
    assert ((2 - rate) * exp rate <= 2 + rate) by nra.
    assert (2 - rate <= (2 + rate) * tilt) by nra.
    apply Rmult_le_reg_r with rest; [lra|]. replace (_ * rest) with (1 - tilt) by (field; lra). nra.
  - intro. eapply Rle_trans; [|apply (exp_tangent (ln rest))].
    rewrite exp_ln by lra. right. unfold rest in *. field. lra.
Qed.

(* LayersPay with the tilt left free. No sample fails once the excess reaches 2 m. *)
Definition tilt_pays (d n L m slack excess rho gamma risk : R) : Prop :=
  0 < m /\ 0 <= excess /\ 0 < gamma < 1 /\ 0 < risk /\
  (excess < 2 * m -> exists tilt, 0 < tilt < 1 /\
     L_LayerCost d L m gamma risk
     < n * gain tilt (L_SeenShare m slack rho gamma) (excess / (4 * m))).

Lemma best_tilt v p : 0 < v < p -> p < 1 ->
  exists tilt, 0 < tilt < 1 /\ gain tilt v p = L_RelativeEntropy v p /\ 0 <= gain tilt v p.
Proof.
  intros. set (tilt := v * (1 - p) / (p * (1 - v))). exists tilt.
  assert (0 < v * (1 - p) < p * (1 - v)) by nra.
  assert (tilt * (p * (1 - v)) = v * (1 - p)) by (unfold tilt; field; lra).
  split; [nra|]. unfold gain, L_RelativeEntropy. cbv zeta.
  replace (1 - (1 - tilt) * p) with ((1 - p) / (1 - v)) by (unfold tilt; field; lra).
  replace (1 + -1 * v) with (1 - v) by ring. replace (1 + -1 * p) with (1 - p) by ring.
  unfold tilt. rewrite !ln_quotient, !ln_mult by lra.
  pose proof (ln_tangent p v). pose proof (ln_tangent (1 - p) (1 - v)). lra.
Qed.

Lemma layers_pay_from d n0 n L m slack excess rho gamma risk :
  P_LayersPay d n0 L m slack excess rho gamma risk -> n0 <= n ->
  tilt_pays d n L m slack excess rho gamma risk.
Proof.
  intros pays ?. unpack pays. assert (excess / (4 * m) * (4 * m) = excess) by (field; lra).
  set (seen := L_SeenShare _ _ _ _) in *. unfold tilt_pays. fold seen.
  set (share := excess / _) in *. splits; try assumption; [nra|]. intro.
  destruct (best_tilt seen share) as (tilt & ? & best & ?); [easy | nra |].
  exists tilt. split; [easy|]. rewrite best in *. nra.
Qed.

(* The weaker condition that is linear in the excess. *)
Lemma linear_gain_pays tilt d n L m slack excess rho gamma risk :
  0 < tilt < 1 -> 0 < n -> 0 < m -> 0 <= excess -> 0 < gamma < 1 -> 0 < risk ->
  (excess < 2 * m -> 4 * m * L_LayerCost d L m gamma risk
     < n * ((1 - tilt) * excess + ln tilt * (slack + rho) / (1 - gamma))) ->
  tilt_pays d n L m slack excess rho gamma risk.
Proof.
  intros ? ? ? ? ? ? pays. unfold tilt_pays. splits; try easy. intro small. exists tilt.
  split; [easy|]. specialize (pays small).
  set (seen := L_SeenShare _ _ _ _). set (share := excess / _).
  replace (n * _) with (4 * m * (n * ((1 - tilt) * share + ln tilt * seen))) in pays
    by (unfold share, seen, L_SeenShare; field; lra).
  apply Rmult_lt_reg_l in pays; [|lra]. apply (Rlt_le_trans _ _ _ pays), Rmult_le_compat_l; [lra|].
  assert (share * (4 * m) = excess) by (unfold share; field; lra). assert (share < 1) by nra.
  pose proof (ln_tangent (1 - (1 - tilt) * share) 1 ltac:(nra)) as tangent.
  rewrite ln_1 in tangent. unfold gain. lra.
Qed.
