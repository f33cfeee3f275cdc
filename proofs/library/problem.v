(* The parts of a problem: their lengths, their coordinates, and what the setting says of them. *)
Require Export Spec.definitions.problem Spec.definitions.risk.
Require Export Proofs.library.samples Proofs.library.convexity.

Lemma len_weights P : len (L_Weights P) = L_Outcomes P.
Proof. reflexivity. Qed.

Lemma losses_table P x :
  L_LossesAt P x = table (L_Outcomes P) (fun z => L_At (get (L_Losses P) z) x).
Proof.
  unfold L_LossesAt. generalize (L_Outcomes P) as n. intro. by_recursion n L_LossesUpto_def.
Qed.

Lemma len_losses P x : len (L_LossesAt P x) = L_Outcomes P.
Proof. rewrite losses_table. apply len_table, len_nonnegative. Qed.

Lemma len_rises P x : len (L_Rises P x) = L_Outcomes P.
Proof. unfold L_Rises. now rewrite len_minus, len_losses. Qed.

Lemma len_gradient P : (0 <= L_Dim P)%Z -> len (L_Gradient P) = L_Dim P.
Proof. apply len_mixture. Qed.

#[export] Hint Rewrite len_weights len_losses len_rises len_gradient using size : size.

Lemma coord_losses P x z :
  (0 <= z < L_Outcomes P)%Z -> (L_LossesAt P x).[z] = L_At (get (L_Losses P) z) x.
Proof. intro. now rewrite losses_table, coord_table. Qed.

Lemma coord_rises P x z : (0 <= z < L_Outcomes P)%Z ->
  (L_Rises P x).[z] = L_At (get (L_Losses P) z) x - L_At (get (L_Losses P) z) (L_Minimizer P).
Proof. intro. unfold L_Rises. now rewrite coord_minus, !coord_losses by size. Qed.

#[export] Hint Rewrite coord_losses coord_rises using size : coords.

Lemma excess_rises P x : L_Excess P x = L_Dot (L_Weights P) (L_Rises P x).
Proof. unfold L_Excess, L_Risk, L_Mean, L_Rises. rewrite dot_minus by size. ring. Qed.

Lemma empirical_excess_rises {P S q} x :
  P_Weighs q S (L_Outcomes P) -> L_EmpiricalExcess P S x = L_Dot q (L_Rises P x).
Proof.
  intro weighs. pose proof (weighs_len weighs). unfold L_EmpiricalExcess, L_EmpiricalRisk, L_Rises.
  rewrite dot_minus, !(weighs_average weighs) by size. ring.
Qed.

Lemma near_erm_parts {P S x s} :
  P_NearErm P S x s -> P_IsSample S (L_Outcomes P) /\ P_InK P x /\ L_EmpiricalExcess P S x <= s.
Proof. unfold P_NearErm. tauto. Qed.

(* <g_z, x - x*> for each z. *)
Definition slopes (P : A_Problem) (x : list R) : list R :=
  L_Products (L_Subgradients P) (L_Minus x (L_Minimizer P)).

Section Shaped.
  Context {P : A_Problem} (shaped : P_Shaped (L_Subgradients P) (L_Outcomes P) (L_Dim P)).

  Lemma len_slopes x : len (slopes P x) = L_Outcomes P.
  Proof. unfold slopes. rewrite len_products. apply shaped. Qed.

  Lemma coord_slopes x z : (0 <= z < L_Outcomes P)%Z ->
    (slopes P x).[z] = L_Dot (get (L_Subgradients P) z) (L_Minus x (L_Minimizer P)).
  Proof. rewrite <- (shaped_rows _ _ _ shaped). apply coord_products. Qed.

  Lemma mixture_slopes w x : len w = L_Outcomes P -> len x = L_Dim P ->
    L_Dot (L_Mixture w (L_Subgradients P) (L_Dim P)) (L_Minus x (L_Minimizer P))
    = L_Dot w (slopes P x).
  Proof. intros. apply (dot_mixture _ _ _ _ _ shaped); size. Qed.

  Lemma empirical_gradient_mixture {S q} : P_Weighs q S (L_Outcomes P) ->
    L_EmpiricalGradient P S = L_Mixture q (L_Subgradients P) (L_Dim P).
  Proof. intro weighs. apply (weighs_average_row weighs), shaped. Qed.
End Shaped.

(* Each hypothesis on a problem implies the next, and has its parts. *)
Lemma setting_convex {P} : P_Setting P -> P_ConvexProblem P.
Proof. intro setting. apply setting. Qed.

Lemma convex_problem_lipschitz P : P_ConvexProblem P -> P_LipschitzProblem P.
Proof. intro problem. unfold P_LipschitzProblem. cbv zeta. splits; apply problem. Qed.

Definition setting_lipschitz {P} setting := convex_problem_lipschitz P (setting_convex setting).

Lemma problem_norm {P} : P_LipschitzProblem P -> P_IsNorm (L_Norm P) (L_Dim P).
Proof. intro problem. apply problem. Qed.

Lemma problem_distribution {P} : P_LipschitzProblem P -> P_Distribution (L_Weights P).
Proof. intro problem. apply problem. Qed.

Definition convex_norm {P} convex := problem_norm (convex_problem_lipschitz P convex).
Definition convex_distribution {P} convex :=
  problem_distribution (convex_problem_lipschitz P convex).

Lemma convex_admissible {P} : P_ConvexProblem P -> forall z, (0 <= z < L_Outcomes P)%Z ->
  P_Admissible (get (L_Losses P) z) (L_Norm P) (L_Dim P) (L_LipschitzConstant P) (L_LossBound P).
Proof. intros convex z []. now apply convex. Qed.

Section Setting.
  Context {P : A_Problem} (setting : P_Setting P).

  Local Ltac part :=
    unfold P_Setting, P_Minimizes, P_FirstOrder in setting; unpack setting;
    intros; auto with zarith.

  Definition setting_norm := convex_norm (setting_convex setting).
  Definition setting_distribution := convex_distribution (setting_convex setting).
  Definition setting_admissible := convex_admissible (setting_convex setting).

  Lemma setting_minimizer : P_InK P (L_Minimizer P).
  Proof. part. Qed.

  Lemma setting_shaped : P_Shaped (L_Subgradients P) (L_Outcomes P) (L_Dim P).
  Proof. part. Qed.

  Lemma setting_subgradient z : (0 <= z < L_Outcomes P)%Z ->
    P_Subgradient (get (L_Losses P) z) (L_Dim P) (L_Minimizer P) (get (L_Subgradients P) z).
  Proof. part. Qed.

  Lemma setting_first_order x : P_InK P x -> 0 <= L_Dot (L_Gradient P) (L_Minus x (L_Minimizer P)).
  Proof. part. Qed.

  Lemma mean_slope_nonnegative x : P_InK P x -> 0 <= L_Dot (L_Weights P) (slopes P x).
  Proof.
    intro inside. rewrite <- (mixture_slopes setting_shaped); [|easy | apply inside].
    now apply setting_first_order.
  Qed.

  Lemma slope_le_rise x z :
    P_InK P x -> (0 <= z < L_Outcomes P)%Z -> (slopes P x).[z] <= (L_Rises P x).[z].
  Proof.
    intros inside range. rewrite (coord_slopes setting_shaped), coord_rises by easy.
    pose proof (setting_subgradient z range x (ball_len inside)). lra.
  Qed.

  Lemma rise_range x z : P_InK P x -> (0 <= z < L_Outcomes P)%Z ->
    -2 * L_LossBound P <= (L_Rises P x).[z] <= 2 * L_LossBound P.
  Proof.
    intros inside range. pose proof (setting_admissible z range) as admissible. coords.
    pose proof (admissible_bounded _ admissible inside).
    pose proof (admissible_bounded _ admissible setting_minimizer). lra.
  Qed.

  Lemma slope_at_least x z : P_InK P x -> (0 <= z < L_Outcomes P)%Z ->
    - (slopes P x).[z] <= L_LipschitzConstant P * L_At (L_Norm P) (L_Minus x (L_Minimizer P)).
  Proof.
    intros inside range. rewrite (coord_slopes setting_shaped) by easy.
    apply (subgradient_bound x (setting_admissible z range) setting_norm).
    - now apply setting_subgradient.
    - exact (shaped_row _ _ _ _ setting_shaped range).
    - apply setting_minimizer.
    - apply inside.
  Qed.
End Setting.

(* The first-order condition makes x* a minimiser. *)
Lemma setting_intro P :
  P_IsNorm (L_Norm P) (L_Dim P) -> P_Distribution (L_Weights P) -> P_InK P (L_Minimizer P) ->
  len (L_Losses P) = L_Outcomes P -> P_Shaped (L_Subgradients P) (L_Outcomes P) (L_Dim P) ->
  (forall z, (0 <= z < L_Outcomes P)%Z -> let f := get (L_Losses P) z in
     P_Admissible f (L_Norm P) (L_Dim P) (L_LipschitzConstant P) (L_LossBound P) /\
     P_Subgradient f (L_Dim P) (L_Minimizer P) (get (L_Subgradients P) z)) ->
  (forall x, P_InK P x -> 0 <= L_Dot (L_Gradient P) (L_Minus x (L_Minimizer P))) ->
  P_Setting P.
Proof.
  intros ? distribution minimizer ? shaped fits first_order.
  assert (0 <= L_Dim P)%Z by (rewrite <- (ball_len minimizer); apply len_nonnegative).
  assert (forall x, P_InK P x -> 0 <= L_Excess P x).
  { intros x inside. eapply Rle_trans; [apply first_order, inside|]. unfold L_Gradient.
    rewrite (mixture_slopes shaped), excess_rises, !dot_mean by (easy || apply inside).
    apply (mean_le distribution). intros z range. rewrite coord_slopes, coord_rises by easy.
    pose proof (proj2 (fits z range) x (ball_len inside)). lra. }
  unfold P_Setting, P_ConvexProblem, P_Minimizes, P_FirstOrder. cbv zeta.
  splits; auto; intros; apply fits; lia.
Qed.
