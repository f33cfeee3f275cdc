(* The subgradient sum theorem, its form for a mean, and an instance. *)
Require Import Spec.subgradient_sum Proofs.library.risk Proofs.library.linear_example.

Theorem SumOf_Value : Goal_SumOf_Value.
Proof. easy. Qed.

Lemma subgradient_on_iff f K x g : P_SubgradientOn f K x g <-> supports K f x g.
Proof. unfold P_SubgradientOn. now setoid_rewrite contains_iff. Qed.

Theorem SubgradientSum_Printed : Goal_SubgradientSum_Printed.
Proof.
  intros f h K d x G premises. unpack premises.
  assert (convex_K : convex_set K d) by now apply convex_set_iff.
  assert (P_ConvexLipschitz f d) as (convex_f%convex_iff & _) by assumption.
  assert (convex_h : convex_on K h) by now apply convex_on_iff.
  assert (inside : K x) by now apply contains_iff.
  unfold P_Splits. setoid_rewrite subgradient_on_iff. split.
  - intros (g & ? & ? & ?)%(sum_rule convex_f convex_K convex_h inside); [now exists g | easy].
  - intros (g & (? & first) & second) y in_y. specialize (first y (proj1 convex_K y in_y)).
    specialize (second y in_y). rewrite dot_minus_l in second by lia.
    unfold L_SumOf, L_SumOfAt, L_At in *. lra.
Qed.

Theorem SubgradientSum_Mean : Goal_SubgradientSum_Mean.
Proof. intros P x G. cbv zeta. intros. now apply subgradient_mixture. Qed.

Theorem SubgradientSum_Instance : Goal_SubgradientSum_Instance.
Proof.
  exists (L_Dot [1]), (fun _ => 0), (P_InBall L_L2 1), [-1], [0].
  unfold P_SubgradientSumPremises, L_SumOf, L_SumOfAt. cbv zeta. splits.
  - reflexivity.
  - apply contains_iff, line_ball. lra.
  - apply convex_set_iff, ball_convex, l2_is_norm.
  - apply convex_on_iff. intros ? **. lra.
  - apply (admissible_convex_lipschitz (l2_is_norm 1) (line_admissible 1 ltac:(lra))).
  - intro below. generalize (below [-2] eq_refl). unfold L_At. rewrite !line_dot. cbn. lra.
  - apply subgradient_on_iff. intros x (t & -> & ?)%line_ball_point.
    unfold L_At. rewrite !line_dot. cbn. lra.
Qed.
