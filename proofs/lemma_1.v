(* Lemma 1, with the best and the printed constants, and an instance. *)
Require Import Spec.lemma_1 Proofs.library.covering Proofs.library.example.

Theorem Lemma1_Best : Goal_Lemma1_Best.
Proof.
  intros N d eps constant numerator proved premises. unpack proved. unpack premises.
  eapply cover_weaken; [|now apply cover_bound]. apply natural_power_le.
  assert (0 < / eps) by now apply Rinv_0_lt_compat. unfold Rdiv. nra.
Qed.

Theorem Lemma1_Printed : Goal_Lemma1_Printed.
Proof. intros N d eps constant numerator printed. apply Lemma1_Best. unpack printed. hnf. lra. Qed.

(* No one point is within 1/2 of both ends of [-1, 1]. *)
Theorem Lemma1_Instance : Goal_Lemma1_Instance.
Proof.
  exists L_L2, (1 / 2). unfold P_Lemma1Premises. splits; auto using l2_is_norm with zarith; try lra.
  intro cover. apply (packing_le_cover (l2_is_norm 1) _ _ 2 (get [[-1]; [1]])) in cover.
  - lra.
  - apply coin_outcomes; apply line_ball; lra.
  - intros a b ? ?. assert (a = 1 /\ b = 0)%Z as (-> & ->) by lia. cbn.
    rewrite line_minus, line_norm. cases; lra.
Qed.
