(* Failure along a ray from the minimiser shows at one point, and the line has only two rays. *)
Require Export Proofs.library.failure.
Require Import Proofs.library.chernoff Proofs.library.hoeffding Proofs.library.infimum.
Require Import Proofs.library.convex_sets Proofs.library.linear_example Classical.

Lemma hoeffding_lower_tail p v n size low high : P_Distribution p -> (0 <= n)%Z -> 0 < size ->
  (forall z, (0 <= z < len p)%Z -> - size <= v.[z] <= size) -> low <= high <= L_Dot p v ->
  L_LowerTail p v n (IZR n * low)
  <= exp (- (IZR n * ((high - low) * (high - low) / (2 * (size * size))))).
Proof.
  intros distribution count ? within. rewrite dot_mean. intro.
  set (s := (high - low) / (size * size)). assert (0 <= s) by (apply div_nonnegative; nra).
  eapply Rle_trans; [apply (chernoff_bound p v n _ (- s) (IZR n * low)
    (- s * high + - s * - s * (2 * size * (2 * size)) / 8) distribution count)|].
  - rewrite exp_plus. eapply Rle_trans; [|apply Rmult_le_compat_l; [apply Rlt_le, exp_pos|];
      apply (hoeffding_lemma p (L_Coord v) (- size)); [easy | lra | intros z ?%within; lra]].
    rewrite <- mean_scale. apply (mean_le distribution). intros. rewrite <- exp_plus. apply exp_le.
    nra.
  - intros S few. apply Rmult_le_compat_neg_l; [lra | exact few].
  - right. f_equal. unfold s. field. lra.
Qed.

Lemma first_crossing (f : R -> R) L level t0 : 0 < L -> 0 <= t0 -> level < f t0 ->
  (forall a b, a <= b -> f b - f a <= L * (b - a)) ->
  exists first, 0 <= first /\ level <= f first /\ forall t, 0 <= t -> level < f t -> first <= t.
Proof.
  intros ? ? ? steep. set (beyond t := 0 <= t /\ level < f t).
  destruct (infimum_spec beyond 0 t0) as (least & ?); [now intros t [] | easy |].
  set (first := infimum beyond) in *. exists first. splits; [easy | | intros; now apply least].
  assert ((level - f first) / L * L = level - f first) by (field; lra).
  enough (first + (level - f first) / L <= first) by nra.
  apply le_infimum; [now exists t0|]. intros t far. pose proof (steep _ _ (least t far)).
  destruct far. nra.
Qed.

Section Convex.
  Context {P : A_Problem} (convex : P_ConvexProblem P) (minimizer : P_InK P (L_Minimizer P)).
  Context {n : Z} (count : (0 < n)%Z) (slack excess : R) (gap : 0 <= slack < excess).
  Let L := L_LipschitzConstant P.
  Context (positive : 0 < L).
  Let distribution := convex_distribution convex.
  Let norm := convex_norm convex.
  Let natural : (0 <= n)%Z := Z.lt_le_incl _ _ count.
  Let size_minimizer := ball_len minimizer.
  Let rate := IZR n * (excess - slack) * (excess - slack) / (8 * L * L).
  Let ray u t := L_Plus (L_Minimizer P) (L_Scaled t u).
  Let fails_along u reach S := exists t, 0 <= t <= reach /\
    L_EmpiricalExcess P S (ray u t) <= slack /\ excess < L_Excess P (ray u t).

  Section Ray.
    Context (u : list R) (size_u : len u = L_Dim P) (unit : L_At (L_Norm P) u = 1).
    Let rises t := L_Rises P (ray u t).

    Local Lemma len_ray t : len (ray u t) = L_Dim P.
    Proof. unfold ray. size. Qed.

    Local Lemma rise_at_start z : (0 <= z < L_Outcomes P)%Z -> (rises 0).[z] = 0.
    Proof.
      intro. unfold rises. replace (ray u 0) with (L_Minimizer P); [coords; ring|].
      unfold ray. coordinatewise i. ring.
    Qed.

    Local Lemma rise_lipschitz a b z : a <= b -> (0 <= z < L_Outcomes P)%Z ->
      - (L * (b - a)) <= (rises b).[z] - (rises a).[z] <= L * (b - a).
    Proof.
      intros ? range. pose proof (admissible_lipschitz _ _ (convex_admissible convex z range)
        (len_ray b) (len_ray a)) as steep.
      replace (L_Minus _ _) with (L_Scaled (b - a) u) in steep
        by (unfold ray; coordinatewise i; ring).
      rewrite (norm_scaled norm), unit, (Rabs_pos_eq (b - a)), abs_le_iff in steep by (easy || lra).
      unfold rises, L. rewrite !coord_rises by easy. lra.
    Qed.

    Local Lemma rise_convex part t z : 0 <= part <= 1 -> (0 <= z < L_Outcomes P)%Z ->
      (rises (part * t)).[z] <= part * (rises t).[z].
    Proof.
      intros between range.
      destruct (convex_admissible convex z range) as ((chord%convex_iff & _) & _).
      specialize (chord _ _ part (len_ray t) size_minimizer between).
      replace (mix _ _ _) with (ray u (part * t)) in chord by (unfold ray; coordinatewise i; ring).
      unfold rises. rewrite !coord_rises by easy. unfold L_At. lra.
    Qed.

    Local Lemma ray_failure reach : 0 < reach ->
      L_Probability (L_Weights P) n (fails_along u reach) <= exp (- (4 * rate / (reach * reach))).
    Proof.
      intro. destruct (classic (exists t, 0 <= t <= reach /\ excess < L_Excess P (ray u t)))
        as [(t0 & ? & ?) | none].
      2: { rewrite (probability_never distribution natural); [apply Rlt_le, exp_pos|].
           intros S _ _ (t & ? & _ & ?). eauto. }
      destruct (first_crossing (fun t => L_Excess P (ray u t)) L excess t0)
        as (first & start & crossed & least); try easy.
      { intros a b ?. rewrite !excess_rises, <- dot_minus, dot_mean by size.
        apply (mean_at_most distribution). rewrite len_weights. intros.
        rewrite coord_minus by size. now apply rise_lipschitz. }
      assert (first <= t0) by now apply least. rewrite excess_rises in crossed.
      apply Rle_trans with (L_LowerTail (L_Weights P) (rises first) n (IZR n * slack)).
      - unfold rises. rewrite <- (low_excess_tail count).
        apply (probability_le distribution natural).
        intros S size_S ? (t & ? & near & ?). destruct (least t) as [? | ->]; try easy.
        assert (sample : P_IsSample S (L_Outcomes P)) by (apply is_sample_iff; now rewrite size_S).
        destruct (empirical_distribution sample) as (q & weighs & frequencies).
        revert near. rewrite !(empirical_excess_rises _ weighs), !dot_mean. intro.
        assert (part : first = first / t * t) by (field; lra). assert (0 <= first / t <= 1) by nra.
        apply Rle_trans with (first / t * mean q (L_Coord (rises t))); [|unfold rises; nra].
        rewrite <- mean_scale. apply (mean_le frequencies). rewrite (weighs_len weighs). intros.
        rewrite part at 1. now apply rise_convex.
      - eapply Rle_trans; [apply (hoeffding_lower_tail _ _ n (L * reach) slack excess)|]; auto.
        + nra.
        + intros z range. pose proof (rise_lipschitz 0 first z start range) as steep.
          rewrite rise_at_start in steep by easy. nra.
        + unfold rises. lra.
        + right. f_equal. unfold rate. field. lra.
    Qed.
  End Ray.

  (* The ball ends within 1 of the minimiser in one direction, and within 2 in the other. *)
  Lemma line_failure : L_Dim P = 1%Z ->
    1 - L_SuccessRate P n slack excess <= exp (-4 * rate) + exp (- rate).
  Proof.
    intro line. destruct (line_point (L_Minimizer P)) as (a & at_a); [lia|].
    set (scale := L_At (L_Norm P) [1]).
    assert (measure : forall b, L_At (L_Norm P) [b] = Rabs (b * scale)).
    { intro. rewrite Rabs_mult, (Rabs_pos_eq scale) by now apply (norm_nonnegative norm).
      apply (norm_multiple norm); rewrite ?line; try easy.
      intros i ?. replace i with 0%Z by lia. cbn. ring. }
    assert (0 < scale).
    { destruct (norm_nonnegative norm [1]) as [? | zero]; [easy ..|].
      pose proof (within_at [1] 0 0 0 ltac:(now apply norm) ltac:(easy)) as null. cbn in null.
      lra. }
    assert (exists side, (side = 1 \/ side = -1) /\ 0 <= side * a) as (side & sides & ?).
    { destruct (Rle_dec 0 a); [exists 1 | exists (-1)]; lra. }
    assert (unit : forall s, s = 1 \/ s = -1 -> L_At (L_Norm P) [s / scale] = 1).
    { intros. rewrite measure. replace (_ * scale) with s by (field; lra). cases; lra. }
    assert (reaches : forall s b, s = 1 \/ s = -1 -> ray [s / scale] (s * (b - a) * scale) = [b]).
    { intros s b signs. unfold ray. rewrite at_a. coordinatewise i.
      replace i with 0%Z by (cbn in *; lia). cbn. destruct signs as [-> | ->]; field; lra. }
    replace (-4 * rate) with (- (4 * rate / (1 * 1))) by field.
    replace (- rate) with (- (4 * rate / (2 * 2))) by field. eapply Rle_trans;
      [|apply Rplus_le_compat;
        [apply (ray_failure [side / scale]) | apply (ray_failure [- side / scale])];
        (easy || lra || (apply unit; lra))].
    eapply Rle_trans; [|apply (probability_or distribution natural)].
    rewrite (failure_chance convex count). apply (probability_le distribution natural).
    intros S _ _ (x & (size_x & inside) & fails)%failure_witness.
    destruct (line_point x) as (b & ->); [lia|].
    pose proof (ball_norm minimizer) as centre. rewrite at_a in centre.
    rewrite measure, abs_le_iff in inside, centre.
    destruct (Rle_dec 0 (side * (b - a)));
      [left; exists (side * (b - a) * scale) | right; exists (- side * (b - a) * scale)];
      rewrite reaches by lra; (split; [|exact fails]); destruct sides as [-> | ->]; nra.
  Qed.
End Convex.
