(* The paper's proofs of Theorems 1 and 2, for every plan whose factors are all at least 1. *)
Require Import Spec.lemmas.plans Spec.definitions.bregman Spec.equation_2.
Require Import Proofs.proposition_3 Proofs.lemma_1 Proofs.equation_2 Proofs.definitions.rep.
Require Import Proofs.claim_4 Proofs.claim_5 Proofs.claim_6 Proofs.claim_7 Proofs.claim_8.
Require Import Proofs.claim_9 Proofs.library.failure Proofs.library.large_rep.

Lemma le_of_factor a b : 1 <= a / b -> 0 < b -> b <= a.
Proof. intros. replace a with (a / b * b) by (field; lra). nra. Qed.

(* Put the formula of the factor of step i, at least 1, in front of the goal. *)
Ltac factor works i :=
  generalize (proj2 works i ltac:(easy) ltac:(cases; easy));
  unfold L_StepFactor, L_ClaimsFactor, L_NetFactor, L_Noise1Factor, L_Noise2Factor; cbv zeta;
  repeat match goal with |- 1 <= (if decide ?test then _ else _) -> _ =>
    let outcome := fresh in destruct (decide test) as [outcome | outcome];
    try (exfalso; clear - outcome; lia); clear outcome
  end.

Section Plan.
  Context (k : list R).
  Notation constant := k.[0].       Notation net_term := k.[1].    Notation log_term := k.[2].
  Notation noise_term := k.[3].     Notation radius := k.[4].      Notation slack := k.[5].
  Notation net_excess := k.[6].     Notation rep := k.[7].         Notation gap := k.[8].
  Notation seen_gap := k.[9].       Notation divergence := k.[10]. Notation seen := k.[11].
  Notation chernoff := k.[12].      Notation rate := k.[13].       Notation size := k.[14].
  Notation base := k.[15].          Notation numerator := k.[16].  Notation concentration := k.[17].
  Notation rad_term := k.[18].      Notation rad_scale := k.[19].  Notation odds := k.[20].
  Notation least := (constant / 2).

  Lemma plan_positive {theorem} : P_PlanWorks k theorem -> forall i, (0 <= i <= 20)%Z -> 0 < k.[i].
  Proof. intros (positive & _) i (? & ?). now apply positive. Qed.

  (* Sums, products and quotients of the plan's numbers and of positive hypotheses are positive. *)
  Ltac positive works := solve [repeat first
    [ assumption | now apply (plan_positive works) | apply exp_pos | apply Rlt_0_1
    | now apply IZR_lt | simple apply Rdiv_lt_0_compat | simple apply Rmult_lt_0_compat
    | simple apply Rplus_lt_0_compat ]].

  (* Like `factor`, for a quotient: its denominator is at most its numerator. *)
  Ltac step works i :=
    factor works i; let quotient := fresh in intro quotient;
    apply le_of_factor in quotient; [revert quotient | positive works].

  Section BothTheorems.
    Context {theorem : Z} (works : P_PlanWorks k theorem).

    Lemma rounding_steps : 1 + radius <= slack /\ radius + net_excess <= constant.
    Proof. step works 0%Z. step works 1%Z. easy. Qed.

    Lemma claims_steps : slack + rep <= gap /\ slack + rep <= seen_gap.
    Proof. step works 2%Z. step works 3%Z. easy. Qed.

    Lemma inclusion_steps : gap + divergence <= net_excess /\ 2 * seen_gap <= divergence.
    Proof. step works 4%Z. step works 5%Z. step works 6%Z. lra. Qed.

    Lemma chernoff_step : 8 / (1 + -1 * ln 2) <= chernoff.
    Proof.
      factor works 7%Z. intro. apply le_of_factor; [easy|]. pose proof ln_2_range.
      apply Rdiv_lt_0_compat; lra.
    Qed.

    Lemma cover_step : 1 <= base /\ 2 <= numerator.
    Proof. factor works 9%Z. cases; lra. Qed.

    Lemma size_step u : least <= u -> 1 < base + numerator / radius * u <= size * u.
    Proof.
      intro. step works 10%Z. intro fits. destruct cover_step as (? & _).
      assert (0 < least) by positive works. assert (0 < u) by lra.
      assert (0 < numerator / radius * u) by positive works.
      apply (Rmult_le_compat_r u) in fits; [|lra].
      enough (base / least * least <= base / least * u)
        by (replace (base / least * least) with base in * by (field; lra); lra).
      apply Rmult_le_compat_l; [apply Rlt_le; positive works | easy].
    Qed.

    Lemma net_term_pays L eps : 0 < eps -> eps * constant < 2 * L ->
      0 <= rate * ln (size * L / eps) <= net_term * ln (L * log_term / eps).
    Proof.
      intros. assert (0 < least) by positive works. assert (0 < rate) by positive works.
      set (v := L / eps / least). assert (v * (eps * least) = L) by (unfold v; field; lra).
      assert (0 < eps * least) by positive works. assert (1 <= v) by nra.
      replace (size * L / eps) with (size * least * v) by (unfold v; field; lra).
      replace (L * log_term / eps) with (log_term * least * v) by (unfold v; field; lra).
      assert (0 < v) by lra. rewrite !(ln_mult _ v) by positive works.
      assert (growth : 0 <= ln v) by (rewrite <- ln_1; apply ln_le; lra).
      assert (0 < ln (size * least)).
      { rewrite <- ln_1. pose proof (size_step least). apply ln_increasing; lra. }
      step works 11%Z. intros faster%(Rmult_le_compat_r _ _ _ growth). step works 12%Z.
      split; [apply Rmult_le_pos|]; lra.
    Qed.

    Lemma planned_failure P n eps L c (unusual : A_Event) D (D_hat : list Z -> list R -> R) :
      P_ConvexProblem P -> (0 < n)%Z -> 0 < eps -> eps * constant < 2 * L ->
      L_LipschitzConstant P <= L -> 0 < c ->
      (forall S y, P_NearErm P S y (eps * slack) -> ~ unusual S ->
         L_Excess P y <= D y + (slack + rep) * eps /\ D_hat S y <= (slack + rep) * eps) ->
      (forall y, P_InK P y -> L_Probability (L_Weights P) n (fun S => D_hat S y <= D y / 2)
                              <= 1 / exp (D y * IZR n / (c * chernoff))) ->
      1 - L_SuccessRate P n eps (eps * constant) <= L_Probability (L_Weights P) n unusual
        + exp (-1 * (eps * IZR n / (rate * c)) + IZR (L_Dim P) * ln (size * L / eps)).
    Proof.
      intros convex count ? ? ? ? claims. assert (0 < eps * constant) by positive works.
      assert (0 < L) by lra. assert (0 < radius) by positive works. set (r := radius * eps / L).
      apply (failure_by_low_divergence convex count unusual D D_hat L c eps _ r
        (L_NaturalPower (base + numerator / r) (L_Dim P)) _ divergence);
        try (assumption || positive works).
      - apply Lemma1_Best; [exact cover_step|]. hnf. unfold r.
        splits; [positive works | apply convex ..].
      - apply (net_size_le convex).
        replace (numerator / r) with (numerator / radius * (L / eps)) by (unfold r; field; lra).
        enough (large : least <= L / eps) by (apply size_step in large; lra).
        apply (Rmult_le_reg_l eps); [easy|]. field_simplify; lra.
      - step works 8%Z. split; [positive works | easy].
      - replace (L * r) with (radius * eps) by (unfold r; field; lra).
        intros S x y (sample & in_x & ?)%near_erm_parts ? in_y ? usual.
        pose proof (excess_lipschitz convex x y in_x in_y).
        pose proof (empirical_excess_lipschitz convex S x y sample in_x in_y).
        assert (scaled : forall a b, a <= b -> eps * a <= eps * b)
          by (intros; apply Rmult_le_compat_l; lra).
        destruct rounding_steps as (?%scaled & ?%scaled), claims_steps as (?%scaled & ?%scaled).
        destruct inclusion_steps as (?%scaled & ?%scaled).
        destruct (claims S y); [hnf; splits; (assumption || lra) | easy | lra].
    Qed.
  End BothTheorems.

  Section Theorem1.
    Context (works : P_PlanWorks k 1).

    Lemma planned_euclidean_failure P n eps : let accuracy := rep * eps / 2 in
      P_Setting P -> P_Euclidean P -> (0 < n)%Z -> 0 < eps -> eps * constant < 2 * 1 ->
      1 - L_SuccessRate P n eps (eps * constant) <= L_Equation2Bound n accuracy concentration
        + exp (-1 * (eps * IZR n / rate) + IZR (L_Dim P) * ln (size / eps)).
    Proof.
      intros accuracy setting euclidean count ? ?. assert (0 < rep) by positive works.
      assert (0 < accuracy) by (unfold accuracy; positive works).
      eapply Rle_trans; [apply (planned_failure works P n eps 1 1
        (L_Exceeds (L_GradientError P) (accuracy * accuracy))
        (L_Bregman P) (L_EmpiricalBregman P))|];
        [apply setting | assumption | easy | easy | apply euclidean | lra | ..].
      - intros S y near usual%Rnot_lt_le%sqrt_le_1_alt. rewrite sqrt_square in usual by lra.
        set (erm_slack := 2 * slack / rep).
        replace (eps * slack) with (accuracy * erm_slack) in near
          by (unfold accuracy, erm_slack; field; lra).
        replace ((slack + rep) * eps) with ((2 + erm_slack) * accuracy)
          by (unfold accuracy, erm_slack; field; lra).
        split; [apply (Claim4_Best P S y _ _ erm_slack) | apply (Claim5_Best P S y _ _ erm_slack)];
          try apply Rle_refl; hnf; splits; assumption.
      - intros. rewrite Rmult_1_l. apply (Claim6_Best P y n _ (chernoff_step works)). hnf. tauto.
      - rewrite !Rmult_1_r. apply Rplus_le_compat_r, Equation2_Best; [|hnf; tauto].
        now factor works 13%Z.
    Qed.

    Lemma planned_theorem_1 : P_Theorem1With k.
    Proof.
      intros P n eps count ? enough convex best euclidean.
      enough (1 - L_SuccessRate P n eps (eps * constant) <= 1 / 4) by lra.
      assert (0 < eps * constant) by positive works.
      apply (failure_unless_certain convex count); [apply best | lra | lra | intros].
      assert (small : eps * constant < 2 * 1) by (unpack euclidean; lra).
      destruct (with_subgradients P convex best ltac:(lra)) as (g & setting).
      eapply Rle_trans; [now apply (planned_euclidean_failure _ n eps setting)|]. cbn [L_Dim].
      pose proof (net_term_pays works 1 eps ltac:(easy) small) as pays.
      rewrite Rmult_1_l, Rmult_1_r in pays.
      destruct (theorem_1_samples_parts _ _ _ _ _ _ rate size enough) as (noise & exponent);
        [apply convex | easy | positive works | easy |].
      step works 14%Z. apply Rle_trans, Rplus_le_compat.
      - assert (0 < rep /\ 0 < noise_term /\ 0 < IZR n) by (splits; positive works).
        replace (L_Equation2Bound _ _ _) with (4 * concentration / (eps * eps * IZR n * rep * rep))
          by (unfold L_Equation2Bound; field; lra).
        apply div_antitone; [apply Rlt_le; positive works | split; [positive works|]].
        do 2 (apply Rmult_le_compat_r; [lra|]). exact noise.
      - rewrite exp_reciprocal. apply exp_le, (Rle_trans _ _ _ exponent), Ropp_le_contravar.
        apply Rmult_le_compat_r; [apply Rlt_le, Rinv_0_lt_compat; positive works|].
        apply Rmult_le_compat_l; [apply Rlt_le; positive works|].
        apply (Rmult_le_reg_l eps); [easy|]. rewrite Rinv_r; lra.
    Qed.
  End Theorem1.

  Section Theorem2.
    Context (works : P_PlanWorks k 2).

    Lemma rep_steps : 8 <= concentration /\ 1 <= rad_term /\ 2 <= odds /\
      sqrt (Rmax 0 (concentration / noise_term)) + 2 / rad_scale <= rep.
    Proof.
      factor works 13%Z. factor works 15%Z. factor works 16%Z. factor works 14%Z. intros.
      splits; try lra. apply le_of_factor; [easy|].
      apply Rplus_le_lt_0_compat; [apply sqrt_pos | positive works].
    Qed.

    Lemma planned_general_failure P n eps delta :
      let L := L_LipschitzConstant P in let c := L_LossBound P in
      P_Setting P -> (0 < n)%Z -> 0 < eps -> 0 < delta < 1 ->
      eps * constant < 2 * L -> eps * constant < 2 * c ->
      L_Theorem2Samples (IZR (L_Dim P)) L c eps delta net_term log_term
        (rad_term * L_RadInverse (L_Norm P) (L_Dim P) (eps / (L * rad_scale))) noise_term odds
      <= IZR n -> 1 - L_SuccessRate P n eps (eps * constant) <= delta.
    Proof.
      intros L c setting count ? ? steep ? enough. assert (0 < eps * constant) by positive works.
      assert (0 < L /\ 0 < c) as (? & ?) by lra. destruct rep_steps as (? & ? & ? & ?).
      destruct (net_term_pays works L eps ltac:(easy) steep).
      eapply Rle_trans; [apply (planned_failure works P n eps L c
        (L_Exceeds (L_RepOf P) (eps * rep)) (L_Truncated P) (L_EmpiricalTruncated P))|];
        [assumption || apply Rle_refl || apply setting .. | | |].
      - intros S y near usual%Rnot_lt_le. destruct (near_erm_parts near) as (sample & _).
        apply (Rep_Least P S _ setting sample) in usual. assert (0 < rep) by positive works.
        split; [apply (Claim9_Best P S y _ _ slack rep) | apply (Claim8_Best P S y _ _ slack rep)];
          hnf; splits; (assumption || lra).
      - intros. apply (Claim7_Best P y n _ (chernoff_step works)). hnf. tauto.
      - rewrite (double_var delta). assert (0 < net_term) by positive works. apply Rplus_le_compat.
        + apply (rep_seldom_large P n _ _ _ _ _ _ _ _ concentration _ enough); fold L c;
            try (assumption || positive works || lra).
          apply (Rmult_le_reg_l net_term); lra.
        + apply (theorem_2_union_small _ _ _ _ _ _ _ _ _ _ _ _ _ enough);
            try (assumption || positive works); [apply setting | ..].
          * apply Rmult_le_pos; [lra|]. apply (Rle_trans _ _ _ Rle_0_1), rad_inverse_at_least_one;
              [apply setting .. | positive works].
          * step works 17%Z. intro confident. apply (Rmult_le_compat_r eps) in confident; [|lra].
            apply (Rle_trans _ _ _ confident). rewrite Rmult_assoc.
            apply Rmult_le_compat_l; [apply Rlt_le; positive works | lra].
    Qed.

    Lemma planned_theorem_2 : P_Theorem2With k.
    Proof.
      intros P n eps delta. cbv zeta. intros count ? ? ? ? enough convex best.
      enough (1 - L_SuccessRate P n eps (eps * constant) <= delta) by lra.
      apply (failure_unless_certain convex count);
        [apply best | apply Rlt_le; positive works | lra | intros].
      destruct (with_subgradients P convex best ltac:(lra)) as (g & setting).
      now apply (planned_general_failure _ n eps delta setting).
    Qed.
  End Theorem2.
End Plan.

Theorem Theorem1_Planned : Goal_Theorem1_Planned.
Proof. exact planned_theorem_1. Qed.

Theorem Theorem2_Planned : Goal_Theorem2_Planned.
Proof. exact planned_theorem_2. Qed.
