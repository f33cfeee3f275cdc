(* The net step, with the best and the printed constants, and an instance. *)
Require Import Spec.net_rounding Proofs.library.linear_failure.

Theorem NetRounding_Best : Goal_NetRounding_Best.
Proof.
  intros P S x y eps constant drop proved premises. unpack proved. unpack premises.
  assert (convex : P_ConvexProblem P) by assumption. assert (in_y : P_InK P y) by assumption.
  edestruct (@near_erm_parts P S x) as (sample & in_x & ?); [eassumption|].
  pose proof (excess_lipschitz convex x y in_x in_y).
  pose proof (empirical_excess_lipschitz convex S x y sample in_x in_y). split; nra.
Qed.

Theorem NetRounding_Printed : Goal_NetRounding_Printed.
Proof.
  intros P S x y eps constant drop printed. apply NetRounding_Best. unpack printed. hnf. lra.
Qed.

Theorem NetRounding_Instance : Goal_NetRounding_Instance.
Proof.
  exists (linear_example (1 / 4)), both_sides, [1], [999 / 1000], (1 / 100).
  unfold P_NetRoundingPremises. rewrite !linear_excess, line_minus.
  change (L_Norm _) with L_L2. change (L_LipschitzConstant _) with 1. rewrite line_norm.
  splits; try apply linear_near_erm; try apply line_ball; try apply setting_convex, linear_setting.
  all: cases; lra.
Qed.
