(* A sample of the example that draws only the loss 0, so that every point minimises it. *)
Require Export Proofs.library.example.
Require Import Proofs.library.excess.

Definition unlucky : list Z := [0%Z].

Lemma unlucky_average v : L_Average unlucky v = v.[0].
Proof. unfold L_Average. rewrite total_sum. cbv -[L_Coord Rplus Rdiv IZR]. lra. Qed.

Lemma unlucky_near_erm slack : 0 <= slack -> P_NearErm example unlucky [1] slack.
Proof.
  assert (P_IsSample unlucky 2).
  { apply is_sample_iff. split; [easy|]. now apply (draws_snoc 2 [] 0 (draws_nil 2)). }
  pose proof example_inside. unfold P_NearErm.
  now rewrite empirical_excess_average, example_rises, unlucky_average.
Qed.

Lemma unlucky_euclidean_premises eps : 0 <= eps -> P_EuclideanPremises example unlucky [1] eps 5.
Proof.
  intro. unfold P_EuclideanPremises, L_EmpiricalGradient. rewrite average_row_table.
  change (table _ ?f) with [f 0%Z]. cbv beta. change L_L2At with (L_At L_L2).
  rewrite unlucky_average, coord_column, example_gradient, line_minus, line_norm by easy.
  splits; auto using example_setting, example_euclidean.
  all: try apply unlucky_near_erm; cbn; cases; lra.
Qed.

Lemma unlucky_general_premises eps : 0 <= eps -> P_GeneralPremises example unlucky [1] eps 5 2.
Proof.
  intro. unfold P_GeneralPremises. splits; auto using example_setting.
  all: try (apply unlucky_near_erm; lra).
  intros x _. unfold L_RepAt, L_Mean. cbv zeta. change (L_Weights example) with coin.
  rewrite example_linear_parts, unlucky_average, coin_dot. cbn. lra.
Qed.
