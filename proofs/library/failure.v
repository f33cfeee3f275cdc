(* The probability that some near-minimiser of the sample has a large excess risk: when it is zero,
   a bound from below by one point, and bounds from above by a net. *)
Require Export Spec.definitions.cover Spec.definitions.success.
Require Export Proofs.library.excess Proofs.library.probability Proofs.library.tails.
Require Import Classical.

Lemma failure_witness P slack excess S : ~ L_Succeeds P slack excess S ->
  exists x, P_InK P x /\ L_EmpiricalExcess P S x <= slack /\ excess < L_Excess P x.
Proof.
  intro fails. apply NNPP. intro none. apply fails. intros x ? ?. apply Rnot_lt_le. eauto 6.
Qed.

Section Convex.
  Context {P : A_Problem} (convex : P_ConvexProblem P) {n : Z} (count : (0 < n)%Z).
  Let distribution := convex_distribution convex.
  Let natural : (0 <= n)%Z := Z.lt_le_incl _ _ count.
  Notation chance := (L_Probability (L_Weights P) n).

  Lemma failure_chance slack excess :
    1 - L_SuccessRate P n slack excess = chance (fun S => ~ L_Succeeds P slack excess S).
  Proof. symmetry. now apply probability_complement. Qed.

  Lemma success_certain slack excess : P_InK P (L_Minimizer P) -> 0 <= excess ->
    2 * Rmin (L_LipschitzConstant P) (L_LossBound P) <= excess ->
    L_SuccessRate P n slack excess = 1.
  Proof.
    intros. enough (1 - L_SuccessRate P n slack excess = 0) by lra. rewrite failure_chance.
    apply probability_never; auto. intros S _ _ []. intros x _ ?. now apply excess_at_most.
  Qed.

  Lemma failure_unless_certain slack excess bound : P_InK P (L_Minimizer P) ->
    0 <= excess -> 0 <= bound ->
    (excess < 2 * L_LipschitzConstant P -> excess < 2 * L_LossBound P ->
     1 - L_SuccessRate P n slack excess <= bound) ->
    1 - L_SuccessRate P n slack excess <= bound.
  Proof.
    intros ? ? ? uncertain.
    destruct (Rle_or_lt (2 * Rmin (L_LipschitzConstant P) (L_LossBound P)) excess) as [? | low].
    - rewrite success_certain by assumption. lra.
    - apply uncertain; revert low; cases; lra.
  Qed.

  Lemma low_excess_tail x slack : chance (fun S => L_EmpiricalExcess P S x <= slack)
    = L_LowerTail (L_Weights P) (L_Rises P x) n (IZR n * slack).
  Proof. apply low_average_tail; [easy|]. intros. now rewrite empirical_excess_average. Qed.

  Lemma failure_at_point x slack excess : P_InK P x -> excess < L_Excess P x ->
    L_LowerTail (L_Weights P) (L_Rises P x) n (IZR n * slack) <= 1 - L_SuccessRate P n slack excess.
  Proof.
    intros inside ?. rewrite failure_chance, <- low_excess_tail. apply probability_le; auto.
    intros S _ _ low succeeds. specialize (succeeds x low inside). lra.
  Qed.

  (* Unless the sample is `unusual`, a failure at x shows as the event `seen y` at its net point. *)
  Lemma failure_by_net (unusual : A_Event) (seen : list R -> A_Event) Y r slack excess :
    P_IsNet (L_Norm P) (L_Dim P) Y r ->
    (forall S x y, P_NearErm P S x slack -> excess < L_Excess P x -> P_InK P y ->
       L_At (L_Norm P) (L_Minus x y) <= r -> ~ unusual S -> seen y S) ->
    1 - L_SuccessRate P n slack excess
    <= chance unusual + sum (len Y) (fun j => chance (seen (get Y j))).
  Proof.
    intros (in_ball & near) shows. rewrite failure_chance.
    eapply Rle_trans; [|apply Rplus_le_compat_l, (union_bound distribution natural)].
    eapply Rle_trans; [|now apply probability_or]. apply probability_le; auto.
    intros S size_S ? (x & inside & ? & ?)%failure_witness.
    destruct (classic (unusual S)); [now left | right].
    destruct (near x inside) as (j & ? & ?). exists j. split; [easy|].
    assert (P_IsSample S (L_Outcomes P)) by (apply is_sample_iff; now rewrite size_S).
    apply (shows S x); [unfold P_NearErm; tauto | easy | now apply in_ball | easy ..].
  Qed.

  Lemma net_size_le base size : 0 < base <= size ->
    L_NaturalPower base (L_Dim P) <= exp (IZR (L_Dim P) * ln size).
  Proof.
    intro. rewrite <- natural_power_exp, exp_ln by (lra || apply convex).
    apply natural_power_le. lra.
  Qed.

  Lemma net_size L eps : 0 < eps <= L ->
    L_NaturalPower (2 + 2 / (eps / (3 * L))) (L_Dim P) <= exp (IZR (L_Dim P) * ln (12 * L / eps)).
  Proof.
    intro. assert (L / eps * eps = L) by (field; lra). assert (1 <= L / eps) by nra.
    apply net_size_le. replace (2 / (eps / (3 * L))) with (6 * (L / eps)) by (field; lra). lra.
  Qed.

  (* The argument of sections 5.1 and 6.3, for a divergence D with the empirical value D_hat. *)
  Lemma failure_by_low_divergence (unusual : A_Event) (D : list R -> R)
      (D_hat : list Z -> list R -> R) L c eps excess r points entropy level chernoff rate :
    P_CoverAtMost (L_Norm P) (L_Dim P) r points -> points <= exp entropy ->
    0 < eps -> 0 < L -> L_LipschitzConstant P <= L -> 0 < c ->
    0 < rate -> 0 < chernoff <= level * rate ->
    (forall S x y, P_NearErm P S x eps -> excess < L_Excess P x -> P_InK P y ->
       L_LipschitzConstant P * L_At (L_Norm P) (L_Minus x y) <= L * r -> ~ unusual S ->
       level * eps < D y /\ D_hat S y <= level * eps / 2) ->
    (forall y, P_InK P y ->
       chance (fun S => D_hat S y <= D y / 2) <= 1 / exp (D y * IZR n / (c * chernoff))) ->
    1 - L_SuccessRate P n eps excess
    <= chance unusual + exp (-1 * (eps * IZR n / (rate * c)) + entropy).
  Proof.
    intros (Y & few & net) small ? ? ? ? ? ? shows seldom. eapply Rle_trans.
    { apply (failure_by_net unusual
        (fun y S => level * eps < D y /\ D_hat S y <= level * eps / 2) Y r); [exact net|].
      intros S x y near ? ? ?. apply (shows S x y); auto.
      enough (0 <= L_At (L_Norm P) (L_Minus x y)) by (clear shows seldom few; nra).
      apply (norm_nonnegative (convex_norm convex)). rewrite len_minus. apply near. }
    apply Rplus_le_compat_l. rewrite Rplus_comm, exp_plus.
    eapply Rle_trans; [|apply Rmult_le_compat_r;
      [apply Rlt_le, exp_pos | exact (Rle_trans _ _ _ few small)]].
    rewrite <- (sum_constant (len Y)) by apply len_nonnegative. termwise j.
    destruct (Rlt_dec (level * eps) (D (get Y j))).
    - eapply Rle_trans; [|eapply Rle_trans; [apply (seldom (get Y j)); now apply net|]].
      + apply probability_le; auto. intros. lra.
      + rewrite exp_reciprocal. apply exp_le. set (unit := IZR n / (c * chernoff * rate)).
        assert (0 < unit) by (apply Rdiv_lt_0_compat; [now apply IZR_lt|];
          repeat apply Rmult_lt_0_compat; lra).
        replace (_ / (c * chernoff)) with (unit * (D (get Y j) * rate))
          by (unfold unit; field; lra).
        replace (_ / (rate * c)) with (unit * (chernoff * eps)) by (unfold unit; field; lra).
        enough (unit * (chernoff * eps) <= unit * (D (get Y j) * rate)) by lra.
        apply Rmult_le_compat_l; [lra|]. apply Rle_trans with (level * rate * eps); nra.
    - rewrite probability_never by (auto; tauto). apply Rlt_le, exp_pos.
  Qed.

  (* With the printed numbers. *)
  Lemma failure_by_divergence (unusual : A_Event) (D : list R -> R) (D_hat : list Z -> list R -> R)
      L c eps excess : let r := eps / (3 * L) in
    0 < eps <= L -> L_LipschitzConstant P <= L -> 0 < c ->
    P_CoverAtMost (L_Norm P) (L_Dim P) r (L_NaturalPower (2 + 2 / r) (L_Dim P)) ->
    (forall S x y, P_NearErm P S x eps -> excess < L_Excess P x -> P_InK P y ->
       L_LipschitzConstant P * L_At (L_Norm P) (L_Minus x y) <= eps / 3 -> ~ unusual S ->
       16 * eps < D y /\ D_hat S y <= 8 * eps) ->
    (forall y, P_InK P y ->
       chance (fun S => D_hat S y <= D y / 2) <= 1 / exp (D y * IZR n / (c * 40))) ->
    1 - L_SuccessRate P n eps excess
    <= chance unusual + exp (-1 * (eps * IZR n / (3 * c)) + IZR (L_Dim P) * ln (12 * L / eps)).
  Proof.
    intros r fine ? ? cover shows.
    apply (failure_by_low_divergence unusual D D_hat L c eps excess r _ _ 16 40 3 cover);
      try (lra || now apply net_size).
    replace (L * r) with (eps / 3) by (unfold r; field; lra).
    now replace (16 * eps / 2) with (8 * eps) by lra.
  Qed.
End Convex.
