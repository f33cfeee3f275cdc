(* The last step of section 6.3, with the best and the printed floor, an instance, and a witness
   that some floor is needed. *)
Require Import Spec.theorem_2_union Proofs.library.sample_sizes.

(* 0.53 is just above the cube root of 12/81. *)
Lemma net_term_covers u : 53 / 100 <= u -> ln (12 * u) <= 4 * ln (3 * u).
Proof.
  intro. replace 4 with (INR 4) by (cbn; ring). rewrite <- ln_pow by lra. apply ln_le.
  pose proof (pow_incr (53 / 100) u 3 ltac:(lra)). nra.
Qed.

Theorem Theorem2Union_Best : Goal_Theorem2Union_Best.
Proof.
  intros d n L c eps delta floor proved premises. hnf in proved. unpack premises.
  apply (theorem_2_union_small d n L c eps delta 12 3 1 8 4); try (assumption || lra).
  enough (ln (12 * (L / eps)) <= 4 * ln (3 * (L / eps)))
    by (unfold Rdiv in *; rewrite (Rmult_comm L 3), !Rmult_assoc; lra).
  apply net_term_covers, (Rmult_le_reg_l eps); [easy|].
  replace (eps * (L / eps)) with L by (field; lra). nra.
Qed.

Theorem Theorem2Union_Printed : Goal_Theorem2Union_Printed.
Proof. intros d n L c eps delta floor ->. apply Theorem2Union_Best. hnf. lra. Qed.

Theorem Theorem2Union_Instance : Goal_Theorem2Union_Instance.
Proof.
  exists (L_Theorem2Samples 1 1 1 (1 / 100) (1 / 2) 12 3 1 8 4), 1, 1, (1 / 100), (1 / 2).
  unfold P_Theorem2UnionPremises. splits; (lia || lra).
Qed.

Theorem Theorem2Union_SmallL : Goal_Theorem2Union_SmallL.
Proof.
  pose proof ln_2_digits. split.
  - unfold P_Theorem2Union, L_Theorem2UnionBound.
    replace (12 * (1 / 6) / (1 / 2)) with (2 * 2) by lra.
    replace (1 / 2 / 2) with (/ (2 * 2)) by lra.
    apply Rlt_not_le, ln_lt_inv; [lra | apply exp_pos|].
    rewrite ln_exp, ln_Rinv, ln_mult by lra. lra.
  - unfold P_Theorem2UnionPremises, L_Theorem2Samples.
    replace (1 / 6 * 3 / (1 / 2)) with 1 by lra. replace (4 / (1 / 2)) with (2 * 2 * 2) by lra.
    rewrite ln_1, !ln_mult by lra. splits; (lia || lra).
Qed.
