(* The sum norm and the maximum norm, each the dual of the other. *)
Require Export Proofs.library.norms.

Lemma l1_sum x : L_L1At x = sum (len x) (fun i => Rabs x.[i]).
Proof. unfold L_L1At. generalize (len x) as n. intro. by_recursion n L_L1Upto_def. Qed.

Lemma linf_le_iff x b :
  L_LinfAt x <= b <-> 0 <= b /\ forall i, (0 <= i < len x)%Z -> Rabs x.[i] <= b.
Proof.
  unfold L_LinfAt. induction (len x) as [n ? | n ? IH] using count_ind; unfold_once L_LinfUpto_def.
  - intuition lia.
  - split.
    + intro bound. destruct (proj1 IH (Rle_trans _ _ _ (Rmax_l _ _) bound)) as (? & earlier).
      split; [easy|]. intros i ?. destruct (Z.eq_dec i n) as [-> | ?]; [|apply earlier; lia].
      exact (Rle_trans _ _ _ (Rmax_r _ _) bound).
    + intros []. apply Rmax_lub; [apply IH|]; auto with zarith.
Qed.

Lemma linf_nonnegative x : 0 <= L_LinfAt x.
Proof. apply (linf_le_iff x), Rle_refl. Qed.

Lemma coord_le_linf x i : (0 <= i < len x)%Z -> Rabs x.[i] <= L_LinfAt x.
Proof. apply (linf_le_iff x), Rle_refl. Qed.

Lemma linf_scaled a x : L_LinfAt (L_Scaled a x) = Rabs a * L_LinfAt x.
Proof.
  unfold L_LinfAt. rewrite len_scaled. generalize (Z.le_refl (len x)).
  generalize (len x) at 1 3 4 as n.
  induction n as [n ? | n ? IH] using count_ind; intro;
    unfold_once (L_LinfUpto_def x); unfold_once L_LinfUpto_def; [ring|].
  rewrite IH, coord_scaled, Rabs_mult by lia. apply RmaxRmult, Rabs_pos.
Qed.

Lemma dot_le_linf_l1 g x : len x = len g -> L_Dot g x <= L_LinfAt g * L_L1At x.
Proof.
  intro same. rewrite dot_sum, l1_sum, same. termwise i.
  eapply Rle_trans; [apply Rle_abs|]. rewrite Rabs_mult.
  apply Rmult_le_compat_r; [apply Rabs_pos | now apply coord_le_linf].
Qed.

Lemma l1_standard d : P_Standard L_L1 L_Linf d.
Proof.
  apply standard_intro; unfold L_At, L_L1, L_Linf; auto using linf_nonnegative, dot_le_linf_l1;
    intros *; rewrite !l1_sum; autorewrite with size.
  - apply (term_le_sum _ (fun i => Rabs x.[i])). intros. apply Rabs_pos.
  - termwise i. coords. apply Rabs_mult.
  - intros ->. termwise i. coords. apply Rabs_triang.
  - intros ->. apply sum_le.
Qed.

Lemma linf_standard d : P_Standard L_Linf L_L1 d.
Proof.
  apply standard_intro; unfold L_At, L_L1, L_Linf; auto using coord_le_linf, linf_scaled.
  - intros x y ?. apply linf_le_iff. rewrite len_plus.
    split; [apply Rplus_le_le_0_compat; apply linf_nonnegative|]. intros i ?. coords.
    eapply Rle_trans; [apply Rabs_triang | apply Rplus_le_compat; apply coord_le_linf; lia].
  - intros x y ? smaller. apply linf_le_iff. split; [apply linf_nonnegative|]. intros i ?.
    eapply Rle_trans; [now apply smaller | apply coord_le_linf; lia].
  - intro. rewrite l1_sum. apply sum_nonnegative. intros. apply Rabs_pos.
  - intros. rewrite dot_comm, Rmult_comm by easy. now apply dot_le_linf_l1.
Qed.
