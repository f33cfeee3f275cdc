(* The risk is convex and Lipschitz, and its subgradients are the means of those of the losses. *)
Require Export Proofs.library.problem Proofs.library.sum_rule.
Require Import Proofs.library.mean_rule.

Lemma risk_mean P x : L_RiskOf P x = mean (L_Weights P) (fun z => get (L_Losses P) z x).
Proof.
  unfold L_RiskOf, L_RiskOfAt, L_Risk, L_Mean. rewrite dot_mean. apply mean_ext, coord_losses.
Qed.

Lemma minimizes_iff P : P_Minimizes P <->
  P_InK P (L_Minimizer P) /\ forall x, P_InK P x -> L_RiskOf P (L_Minimizer P) <= L_RiskOf P x.
Proof.
  unfold P_Minimizes, L_Excess, L_RiskOf, L_RiskOfAt.
  split; intros (? & least); (split; [easy|]); intros x ?%least; lra.
Qed.

Section Problem.
  Context {P : A_Problem} (problem : P_LipschitzProblem P).
  Let distribution := problem_distribution problem.

  Lemma outcomes_positive : (0 < L_Outcomes P)%Z.
  Proof.
    apply Z.nle_gt. intro. pose proof (mean_constant distribution 1) as total.
    unfold mean in total. rewrite sum_empty in total by easy. lra.
  Qed.

  Lemma loss_lipschitz z : (0 <= z < L_Outcomes P)%Z ->
    P_Lipschitz (get (L_Losses P) z) (L_Norm P) (L_Dim P) (L_LipschitzConstant P).
  Proof. intro. now apply problem. Qed.

  Lemma weighted_loss_convex z : (0 <= z < L_Outcomes P)%Z ->
    0 <= (L_Weights P).[z] /\ convex_on (space (L_Dim P)) (get (L_Losses P) z).
  Proof.
    split; [now apply (weight_nonnegative distribution) | now apply convex_iff, problem].
  Qed.

  Lemma risk_convex_lipschitz : P_ConvexLipschitz (L_RiskOf P) (L_Dim P).
  Proof.
    split.
    - apply convex_iff. intros x y t. rewrite !risk_mean.
      apply (sum_convex _ _ _ _ weighted_loss_convex).
    - exists (L_Norm P), (L_LipschitzConstant P). split; [now apply problem_norm|].
      intros x y size_x size_y. unfold L_At at 1 2.
      rewrite !risk_mean, <- mean_scale, <- mean_plus. apply abs_le_iff.
      split; [apply (mean_at_least distribution) | apply (mean_at_most distribution)];
        intros z range;
        apply (proj1 (abs_le_iff _ _) (loss_lipschitz z range x y size_x size_y)).
  Qed.

  Lemma mixture_subgradient x g : len x = L_Dim P -> P_SubgradientsAt P x g ->
    P_Subgradient (L_RiskOf P) (L_Dim P) x (L_Mixture (L_Weights P) g (L_Dim P)).
  Proof.
    intros ? (shaped & below) y ?. pose proof (shaped_rows _ _ _ shaped). unfold L_At.
    rewrite (dot_mixture _ _ _ _ _ shaped), !risk_mean, dot_mean, <- mean_plus by size.
    apply (mean_le distribution). rewrite len_weights. intros z ?. coords. now apply below.
  Qed.

  Lemma subgradient_mixture x G : len x = L_Dim P -> len G = L_Dim P ->
    P_Subgradient (L_RiskOf P) (L_Dim P) x G ->
    exists g, L_Mixture (L_Weights P) g (L_Dim P) = G /\ P_SubgradientsAt P x g.
  Proof.
    intros size_x size_G below. pose proof (len_nonnegative (L_Weights P)) as count.
    destruct (mean_rule _ x _ _ _ size_x count weighted_loss_convex G size_G) as (g & each & total).
    { intros y at_y%below. unfold L_At in at_y. now rewrite !risk_mean in at_y. }
    rewrite len_weights in *. exists (table (L_Outcomes P) g). split.
    - coordinatewise i. rewrite total, dot_sum, len_weights by easy. termwise z. coords.
      now rewrite get_table.
    - unfold P_SubgradientsAt, P_Shaped. cbv zeta.
      splits; try size; intros; rewrite get_table by easy; now apply each.
  Qed.
End Problem.
