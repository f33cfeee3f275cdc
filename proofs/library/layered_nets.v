(* Empirical means of a Lipschitz family in [0, 1], on the whole ball: a net for each layer. *)
Require Export Proofs.library.layer_cost Proofs.library.probability Proofs.library.norms.
Require Import Proofs.library.fractional_nets.

Lemma indicator_le (A B : Prop) : (A -> B) -> indicator A <= indicator B.
Proof. unfold indicator. cases; (lra || tauto). Qed.

Definition steps (J : Z) (u : R) : R := sum J (fun j => indicator (IZR j + 1 <= u)).

Lemma steps_range u J : 0 <= u -> (0 <= J)%Z -> Rmin (IZR J) (u - 1) <= steps J u <= Rmin (IZR J) u.
Proof.
  intro. unfold steps. revert J. apply natural_ind; [rewrite sum_empty by easy; cases; lra|].
  intros J ?. rewrite sum_succ, plus_IZR by easy.
  generalize (sum J (fun j => indicator (IZR j + 1 <= u))).
  intro. unfold indicator. cases; lra.
Qed.

Lemma mean_steps w J u : mean w (fun z => steps J (u z))
  = sum J (fun j => mean w (fun z => indicator (IZR j + 1 <= u z))).
Proof. unfold mean, steps. rewrite sum_swap. termwise z. now rewrite sum_scale. Qed.

Section Layers.
  Context {p : list R} (distribution : P_Distribution p) {n : Z} (count : (0 < n)%Z).
  Context {N : A_Function} {d : Z} (norm : P_IsNorm N d) (dimension : (0 <= d)%Z).
  Context (value : list R -> Z -> R) (steep : R) (positive : 0 < steep).
  Context (unit : forall x z, P_InBall N d x -> (0 <= z < len p)%Z -> 0 <= value x z <= 1).
  Context (lipschitz : forall x y z, len x = d -> len y = d -> (0 <= z < len p)%Z ->
    Rabs (value x z - value y z) <= steep * L_At N (L_Minus x y)).
  Context (tilt base slope : R) (discount : 0 < tilt < 1) (rising : 0 <= slope).
  Context (tangent : forall a, 1 - (1 - tilt) * a <= exp (- (base + slope * a))).
  Context (gamma risk : R) (coarse : 0 < gamma < 1) (risky : 0 < risk).

  Let natural : (0 <= n)%Z := Z.lt_le_incl _ _ count.
  Let exponent (truth seen : R) := IZR n * (base + slope * truth + ln tilt * seen).
  Let empirical S q := len S = n /\ P_Weighs q S (len p) /\ P_Distribution q.

  Local Lemma exponent_le a b a' b' : a <= a' -> b' <= b -> exponent a b <= exponent a' b'.
  Proof.
    intros. apply Rmult_le_compat_l; [now apply IZR_le|].
    pose proof (ln_le tilt 1) as negative. rewrite ln_1 in negative.
    assert (ln tilt <= 0) by lra. nra.
  Qed.

  (* One statistic, of mean at most `bound`, is above g at each point of the ball. *)
  Let majorized bound (g : list R -> list R -> R) := exists h, expect p n h <= bound /\
    forall S, 0 <= h S /\ forall q x, empirical S q -> P_InBall N d x -> g q x <= h S.

  Local Lemma majorized_sum g J : (0 <= J)%Z -> (forall j, (0 <= j)%Z -> majorized risk (g j)) ->
    majorized (IZR J * risk) (fun q x => sum J (fun j => g j q x)).
  Proof.
    intros many each. revert J many. apply natural_ind.
    - exists (fun _ => 0). rewrite (expect_constant distribution natural).
      repeat split; intros; rewrite ?sum_empty by easy; lra.
    - intros J many (h & ? & above). destruct (each J many) as (last & ? & last_above).
      exists (fun S => h S + last S). rewrite expect_plus, plus_IZR. split; [lra|]. intro S.
      destruct (above S), (last_above S). split; [lra|]. intros. rewrite sum_succ by easy.
      apply Rplus_le_compat; auto.
  Qed.

  Let coin (heads : Z -> Prop) := table (len p) (fun z => indicator (heads z)).
  Let surprise heads S := exp (exponent (L_Dot p (coin heads)) (L_Average S (coin heads))).

  Local Lemma dot_coin w heads :
    len w = len p -> L_Dot w (coin heads) = mean w (fun z => indicator (heads z)).
  Proof. intro. rewrite dot_mean. apply mean_ext. intros. unfold coin. now coords. Qed.

  Local Lemma expect_surprise heads : expect p n (surprise heads) <= 1.
  Proof.
    pose proof (IZR_lt _ _ count). set (line := base + slope * L_Dot p (coin heads)).
    rewrite (expect_ext p n _
      (fun S => exp (IZR n * line) * exp (ln tilt * L_Total S (coin heads))) natural).
    2: { intros S size_S _. unfold surprise, exponent, L_Average, line.
         rewrite <- exp_plus, size_S. f_equal. field. lra. }
    rewrite expect_scale, expect_exp_total by easy.
    replace 1 with (exp (IZR n * line) * L_NaturalPower (exp (- line)) n)
      by (rewrite natural_power_exp, <- exp_plus, <- exp_0 by easy; f_equal; ring).
    apply Rmult_le_compat_l; [apply Rlt_le, exp_pos | apply natural_power_le]. split.
    - apply (mean_at_least distribution). intros. apply Rlt_le, exp_pos.
    - eapply Rle_trans; [|apply tangent]. eapply Rle_trans;
        [apply (mean_le_parabola distribution (coin heads) _ 1 (tilt - 1) 0) | unfold L_Mean; lra].
      intros. unfold coin. rewrite coord_table by easy. unfold indicator at 1 2.
      cases; rewrite ?Rmult_1_r, ?Rmult_0_r, ?exp_0, ?exp_ln; lra.
  Qed.

  (* A net of radius r tells values above `level` from those more than 2 steep r below it. *)
  Local Lemma one_layer spare level r (high low : R -> Prop) : 0 < spare -> 0 < r ->
    (forall u, high u -> level <= u) -> (forall u, level - 2 * steep * r <= u -> low u) ->
    majorized risk (fun q x => 1 + (ln risk - (IZR d * ln (1 + 1 / r) + spare) + exponent
      (mean p (fun z => indicator (high (value x z))))
      (mean q (fun z => indicator (low (value x z)))))).
  Proof.
    intros ? fine above below. set (entropy := _ + spare).
    assert (0 < 1 / r) by (apply Rdiv_lt_0_compat; lra).
    destruct (fractional_net_exists r (exp entropy) norm dimension fine) as (points & Y & net).
    { rewrite <- (exp_ln (1 + 1 / r)), natural_power_exp by (easy || lra).
      apply exp_increasing. unfold entropy. lra. }
    pose proof (IZR_lt _ _ (proj1 net)).
    assert (0 < risk / IZR points) by now apply Rdiv_lt_0_compat.
    set (heads j z := level - steep * r <= value (Y j) z).
    exists (fun S => risk / IZR points * sum points (fun j => surprise (heads j) S)). split.
    - rewrite expect_scale, expect_sum. eapply Rle_trans.
      + apply Rmult_le_compat_l; [lra|]. apply sum_le. intros. apply expect_surprise.
      + rewrite sum_constant by (apply le_IZR; lra). right. field. lra.
    - intro S.
      assert (terms : forall j, 0 <= surprise (heads j) S) by (intro; apply Rlt_le, exp_pos).
      split; [apply Rmult_le_pos; [lra | now apply sum_nonnegative]|].
      intros q x (_ & weighs & frequencies) inside. pose proof (weighs_len weighs).
      eapply Rle_trans; [apply exp_ineq1_le|]. rewrite exp_plus.
      replace (risk / _) with (exp (ln risk - entropy) * (exp entropy / IZR points))
        by (unfold Rminus; rewrite exp_plus, exp_Ropp, exp_ln by easy;
            pose proof (exp_pos entropy); field; lra).
      rewrite Rmult_assoc. apply Rmult_le_compat_l; [apply Rlt_le, exp_pos|].
      apply (fractional_net_average x _ _ net inside); try apply Rlt_le, exp_pos; [easy|].
      intros j ? ?. assert (close : forall z, (0 <= z < len p)%Z ->
        - (steep * r) <= value x z - value (Y j) z <= steep * r).
      { intros. apply abs_le_iff. eapply Rle_trans; [apply lipschitz; auto; apply inside | nra]. }
      apply exp_le. rewrite (weighs_average weighs), !dot_coin by (unfold coin; size).
      apply exponent_le; apply mean_le; auto; intros z ?; apply indicator_le; unfold heads;
        specialize (close z ltac:(lia)); [intros ?%above | intro; apply below]; lra.
  Qed.

  Let cost := IZR d * L_LayerEntropy (2 * steep / gamma) - ln risk.

  Local Lemma all_layers spare J : 0 < spare -> (0 < J)%Z ->
    majorized (IZR J * risk) (fun q x => IZR J * (1 - cost - spare
      + exponent (mean p (value x) - / IZR J) (mean q (value x) / (1 - gamma)))).
  Proof.
    intros ? many. pose proof (IZR_lt _ _ many). set (k := 2 * steep / gamma).
    assert (0 < k) by (apply Rdiv_lt_0_compat; lra).
    set (share w scale x j := mean w (fun z => indicator (IZR j + 1 <= scale * value x z))).
    set (wide := IZR J / (1 - gamma)). assert (0 < wide) by (apply Rdiv_lt_0_compat; lra).
    destruct (majorized_sum (fun j q x =>
      1 + (ln risk - (IZR d * ln (1 + k * IZR J / (IZR j + 1)) + spare)
      + exponent (share p (IZR J) x j) (share q wide x j))) J) as (h & ? & above); [lia | |].
    { intros j ?%IZR_le. set (level := (IZR j + 1) / IZR J).
      assert (0 < level) by (apply Rdiv_lt_0_compat; lra).
      replace (k * _ / _) with (1 / (gamma * level / (2 * steep))) by (unfold k, level; field; lra).
      apply (one_layer spare level _ (fun u => IZR j + 1 <= IZR J * u)
        (fun u => IZR j + 1 <= wide * u)); [easy | ..].
      - apply Rdiv_lt_0_compat; nra.
      - intro. replace (IZR j + 1) with (IZR J * level) by (unfold level; field; lra). nra.
      - intros u reached%(Rmult_le_compat_l wide); [|lra].
        eapply Rle_trans; [right | exact reached].
        unfold wide, level. field. lra. }
    exists h. split; [easy|]. intro S. split; [apply above|]. intros q x sample inside.
    eapply Rle_trans; [|now apply (proj2 (above S) q x)].
    destruct sample as (_ & same%weighs_len & frequencies).
    assert (truth : -1 + IZR J * mean p (value x) <= sum J (share p (IZR J) x)).
    { unfold share. rewrite <- mean_steps, <- mean_scale, <- (mean_constant distribution (-1)).
      rewrite <- mean_plus. apply (mean_le distribution). intros z range%(unit x z inside).
      generalize (steps_range (IZR J * value x z) J ltac:(nra) ltac:(lia)). cases; nra. }
    assert (seen : sum J (share q wide x) <= wide * mean q (value x)).
    { unfold share. rewrite <- mean_steps, <- mean_scale. apply (mean_le frequencies).
      rewrite same. intros z range%(unit x z inside).
      eapply Rle_trans; [apply steps_range; [nra | lia] | apply Rmin_r]. }
    pose proof (exponent_le _ _ _ _ truth seen) as layers.
    pose proof (Rmult_le_compat_l _ _ _ (IZR_le _ _ dimension)
      (layers_entropy k J ltac:(easy) many)).
    replace (IZR J * _) with (IZR J * (1 - cost - spare) + IZR n * base * (IZR J - 1)
      + exponent (-1 + IZR J * mean p (value x)) (wide * mean q (value x)))
      by (unfold exponent, wide; field; lra).
    unfold exponent, cost in *. fold k.
    repeat first [rewrite sums.sum_plus | rewrite sum_minus | rewrite sum_scale
                 | rewrite sum_constant by lia].
    lra.
  Qed.

  (* Half of the margin pays for the thickness of one layer, and half for the nets' spare size. *)
  Lemma layered_nets margin : 0 < margin ->
    L_Probability p n (fun S => exists q x, P_Weighs q S (len p) /\ P_Distribution q /\
      P_InBall N d x /\
      cost + margin <= exponent (mean p (value x)) (mean q (value x) / (1 - gamma)))
    <= risk.
  Proof.
    intro. pose proof (IZR_lt _ _ count).
    destruct (archimed (2 * IZR n * slope / margin)) as (large & _).
    set (J := up _) in large.
    assert (0 <= 2 * IZR n * slope / margin) by (apply div_nonnegative; nra).
    assert (many : 0 < IZR J) by lra.
    destruct (all_layers (margin / 2) J ltac:(lra) (lt_IZR _ _ many)) as (h & ? & above).
    pose proof (Rinv_0_lt_compat _ many). assert (/ IZR J * IZR J = 1) by (field; lra).
    apply Rle_trans with (expect p n (fun S => / IZR J * h S)); [|rewrite expect_scale; nra].
    apply markov_inequality; auto. intros S size_S _. destruct (above S) as (? & high).
    split; [nra|]. intros (q & x & weighs & frequencies & inside & gains).
    specialize (high q x (conj size_S (conj weighs frequencies)) inside).
    enough (IZR J <= h S) by nra. apply (Rmult_le_compat_l (IZR J)) in gains; [|lra].
    apply (Rmult_lt_compat_r margin) in large; [|easy].
    replace (_ / margin * margin) with (2 * IZR n * slope * (/ IZR J * IZR J)) in large
      by (field; lra).
    unfold exponent in *. lra.
  Qed.
End Layers.
