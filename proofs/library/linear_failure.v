(* Samples that mislead about the linear example: one of size two, and some of every size. *)
Require Export Proofs.library.failure Proofs.library.linear_example.

Lemma linear_near_erm a slack : 0 <= slack -> P_NearErm (linear_example a) both_sides [1] slack.
Proof.
  intro. pose proof both_sides_sample. unfold P_NearErm.
  rewrite empirical_excess_average, linear_rises, both_sides_average, coin_dot by assumption.
  splits; [try apply line_ball; (assumption || lra) ..].
Qed.

Lemma lower_tail_positive p v z n : P_Distribution p -> (0 <= z < len p)%Z -> 0 < p.[z] ->
  (0 <= n)%Z -> forall t, IZR n * v.[z] <= t -> 0 < L_LowerTail p v n t.
Proof.
  intros distribution range ?. revert n. refine (natural_ind _ _ _).
  - intros. rewrite lower_tail_zero. unfold L_Step. cases; lra.
  - intros n ? IH t. rewrite plus_IZR, lower_tail_succ by easy. intro.
    eapply Rlt_le_trans; [|apply (term_le_sum _ _ z); [|easy]].
    + apply Rmult_lt_0_compat; [easy | apply IH; lra].
    + intros. apply Rmult_le_pos; [now apply weight_nonnegative | now apply probability_range].
Qed.

Lemma linear_may_fail n slack excess : (0 < n)%Z -> 0 <= slack -> excess < 1 ->
  L_SuccessRate (linear_example (1 / 4)) n slack excess < 1.
Proof.
  intros count ? ?. pose proof (linear_setting (1 / 4) ltac:(lra)) as setting.
  apply Rminus_gt_0_lt. eapply Rlt_le_trans;
    [|apply (failure_at_point (setting_convex setting) count [1])].
  - rewrite linear_rises. pose proof (IZR_lt _ _ count).
    apply (lower_tail_positive _ _ 1 _ (setting_distribution setting)); cbn; (lia || nra).
  - apply line_ball. lra.
  - rewrite linear_excess. lra.
Qed.

Lemma count_above r : exists n, (0 < n)%Z /\ r <= IZR n.
Proof.
  exists (up (Rmax 0 r)). destruct (archimed (Rmax 0 r)) as (above & _).
  split; [apply lt_IZR|]; revert above; cases; lra.
Qed.
