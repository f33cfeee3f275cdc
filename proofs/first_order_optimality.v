(* First-order optimality, from the subgradient sum theorem, and an instance. *)
Require Import Spec.first_order_optimality Spec.subgradient_sum Proofs.subgradient_sum.
Require Import Proofs.library.convex_sets Proofs.library.linear_example.

Theorem FirstOrderOptimality_Printed : Goal_FirstOrderOptimality_Printed.
Proof.
  intros f K d x premises.
  assert (least : forall y, L_Contains K y = true -> L_At f x <= L_At f y) by apply premises.
  assert (size_x : len x = d) by (apply premises, premises). unpack premises.
  assert (splits : P_Splits f (fun _ => 0) K d x (L_Scaled 0 x)).
  { apply SubgradientSum_Printed.
    - unfold P_SubgradientSumPremises. splits; try size. apply convex_on_iff. intros ? **. lra.
    - intros y ?%least. rewrite dot_scaled_l. unfold L_SumOf, L_SumOfAt, L_At in *. lra. }
  destruct splits as (g & (? & ?) & normal). exists g. splits; try easy. intros y at_y%normal.
  rewrite dot_minus_l, dot_scaled_l in at_y by size. unfold L_At in at_y. lra.
Qed.

Theorem FirstOrderOptimality_Instance : Goal_FirstOrderOptimality_Instance.
Proof.
  exists (L_Dot [1]), (P_InBall L_L2 1), [-1], [-2].
  unfold P_FirstOrderOptimalityPremises, L_At. splits.
  - reflexivity.
  - rewrite !line_dot. cbn. lra.
  - apply contains_iff, line_ball. lra.
  - apply convex_set_iff, ball_convex, l2_is_norm.
  - apply (admissible_convex_lipschitz (l2_is_norm 1) (line_admissible 1 ltac:(lra))).
  - intros x (t & -> & ?)%contains_iff%line_ball_point. rewrite !line_dot. cbn. lra.
Qed.
