(* Bernstein's inequality, with the best and the printed constants, and an instance. *)
Require Import Spec.bernstein Proofs.library.bernstein Proofs.library.coin.

Theorem TotalAtLeast_Value : Goal_TotalAtLeast_Value.
Proof. intros v t S. apply occurs_iff. Qed.

Theorem Bernstein_Best : Goal_Bernstein_Best.
Proof.
  intros p v n M t constant range proved premises. unpack proved. unpack premises.
  unfold P_Bernstein, L_BernsteinBound. rewrite exp_reciprocal. eapply Rle_trans.
  - apply (bernstein_inequality p v M n t); auto with zarith.
    intros. eapply within_at; [eassumption | lia].
  - assert (0 <= L_Variance p v * IZR n)
      by (apply Rmult_le_pos; [now apply variance_nonnegative | apply IZR_le; lia]).
    assert (0 < M * t) by now apply Rmult_lt_0_compat.
    apply exp_le, Ropp_le_contravar, div_antitone; [apply Rle_0_sqr | split; nra].
Qed.

Theorem Bernstein_Printed : Goal_Bernstein_Printed.
Proof.
  intros p v n M t constant range printed. apply Bernstein_Best. unpack printed. hnf. lra.
Qed.

Theorem Bernstein_Instance : Goal_Bernstein_Instance.
Proof.
  exists coin, [-1; 1]. unfold P_BernsteinPremises, L_Mean.
  rewrite coin_dot, probability_expect, (expect_succ _ 1), (expect_succ _ 0), expect_empty,
    !coin_mean by easy.
  unfold L_TotalAtLeast, P_TotalAtLeastAt, indicator. rewrite !total_snoc, total_nil.
  splits; try apply coin_within; try apply coin_distribution; cbn; cases; (lra || lia).
Qed.
