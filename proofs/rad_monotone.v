(* Rad(K, n) does not grow with n, so it stays below t from its inverse on. *)
Require Import Spec.rad_monotone Proofs.definitions.rademacher Proofs.lemmas.cube_rad.
Require Import Proofs.library.leave_one_out Proofs.library.rad.
Require Import Proofs.library.simple_walk Proofs.library.explicit_duals.

Theorem RadMonotone_Best : Goal_RadMonotone_Best.
Proof.
  intros N d n constant proved ((count & dimension) & norm). red in proved |- *.
  pose proof (rad_nonnegative norm dimension n count). apply Rle_trans with (L_Rad N d n); [|nra].
  rewrite Z.add_comm. apply rad_le; [easy | easy | lia |]. intros G unit.
  eapply Rle_trans; [now apply spread_leave_one_out|]. rewrite <- sum_constant by lia.
  apply sum_le. intros k ?. pose proof (IZR_lt _ _ count).
  apply Rmult_le_reg_l with (IZR n); [easy|]. rewrite <- Rmult_assoc, Rinv_r, Rmult_1_l by lra.
  apply spread_le_rad; try easy. intros j ?. apply unit. unfold skip. cases; lia.
Qed.

Theorem RadMonotone_Printed : Goal_RadMonotone_Printed.
Proof. intros N d n constant ->. apply RadMonotone_Best, Rle_refl. Qed.

Theorem RadMonotone_Inverse : Goal_RadMonotone_Inverse.
Proof.
  intros N d n t ? ? large norm.
  apply RadInverse_Least in large as (k & (? & later%le_IZR) & ?); try easy.
  induction n as [n ? | n ? IH] using count_ind; [lia|].
  destruct (Z.eq_dec k (n + 1)) as [<- | ?]; [easy|]. eapply Rle_lt_trans; [|apply IH; lia].
  rewrite Z.add_comm, <- Rmult_1_l. apply RadMonotone_Best; [apply Rle_refl|].
  split; [lia | easy].
Qed.

Theorem RadMonotone_Instance : Goal_RadMonotone_Instance.
Proof.
  exists L_Linf. unfold P_RadMonotonePremises. splits; try easy.
  - now apply Cube_Few.
  - rewrite <- (Cube_Exact 1%Z 2%Z 0%Z 0%Z), odd_walk_zero by easy. unfold L_CubeRad. cbn. lra.
  - apply linf_is_norm.
Qed.
