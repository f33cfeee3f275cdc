(* A statistic with bounded differences: its moment generating function and its upper tail. *)
Require Export Proofs.library.probability.
Require Import Proofs.library.hoeffding Proofs.library.suprema.

Lemma differences_iff h m n c : (0 < n)%Z -> P_BoundedDifferences h m n c <->
  forall S T j, len S = n -> len T = n -> draws m S -> draws m T ->
    (forall i, (0 <= i < n)%Z -> i <> j -> get S i = get T i) -> h S - h T <= c.
Proof.
  intro. unfold P_BoundedDifferences, L_ValueOn. split; intros close S T j; rewrite ?is_sample_iff.
  - intros. enough (Rabs (h S + -1 * h T) <= c) as ?%abs_le_iff by lra.
    apply (close S T j); rewrite ?is_sample_iff; intuition (lia || symmetry; auto).
  - intros ? ? (_ & ?) (_ & ?) same. apply abs_le_iff.
    enough (h S - h T <= c /\ h T - h S <= c) by lra.
    split; apply close with j; auto; intros; now rewrite same.
Qed.

Lemma hoeffding_oscillation p f c s : P_Distribution p -> 0 < c ->
  (forall y z, (0 <= y < len p)%Z -> (0 <= z < len p)%Z -> f y <= f z + c) ->
  mean p (fun z => exp (s * f z)) <= exp (s * s * (c * c) / 8) * exp (s * mean p f).
Proof.
  intros ? ? close. set (K z := (0 <= z < len p)%Z).
  rewrite (mean_ext _ _ (fun z => exp (s * mean p f) * exp (s * (f z - mean p f))))
    by (intros; rewrite <- exp_plus; f_equal; ring).
  rewrite mean_scale, Rmult_comm. apply Rmult_le_compat_r; [apply Rlt_le, exp_pos|].
  apply (hoeffding_lemma p f (sup K f - c)); auto. intros z range.
  assert (above : forall y, K y -> f y <= f z + c) by auto.
  pose proof (sup_le K f z _ range above). pose proof (le_sup K f _ z above range). lra.
Qed.

Lemma differences_moment p c s : P_Distribution p -> 0 < c -> forall n, (0 <= n)%Z -> forall h,
  ((0 < n)%Z -> P_BoundedDifferences h (len p) n c) ->
  expect p n (fun S => exp (s * h S)) <= exp (IZR n * (s * s * (c * c) / 8) + s * expect p n h).
Proof.
  intros distribution ?. refine (natural_ind _ _ _).
  { intros. rewrite !expect_empty by easy. apply exp_le. lra. }
  intros n ? IH h close. specialize (close ltac:(lia)). rewrite differences_iff in close by lia.
  rewrite !expect_succ, plus_IZR, Rmult_plus_distr_r, Rmult_1_l by easy.
  rewrite (Rplus_comm (IZR n * _)), Rplus_assoc, exp_plus.
  eapply Rle_trans; [|apply Rmult_le_compat_l; [apply Rlt_le, exp_pos | apply IH]].
  - rewrite <- expect_scale. apply expect_le; auto. intros S ? ?.
    apply hoeffding_oscillation; auto. intros y z ? ?.
    enough (h (S ++ [y]) - h (S ++ [z]) <= c) by lra.
    apply close with n; auto using draws_snoc; try size. intros. now rewrite !get_app_l by lia.
  - intro. apply differences_iff; [easy|]. intros S T j ? ? ? ? same.
    enough (bound : mean p (fun z => h (S ++ [z])) <= mean p (fun z => h (T ++ [z]) + c))
      by (rewrite mean_plus, (mean_constant distribution) in bound; lra).
    apply (mean_le distribution). intros z ?. enough (h (S ++ [z]) - h (T ++ [z]) <= c) by lra.
    apply close with j; auto using draws_snoc; try size. intros i ? ?.
    destruct (Z.eq_dec i n); [now rewrite !get_last by lia|].
    rewrite !get_app_l by lia. apply same; lia.
Qed.

Lemma differences_tail p h n c t : P_Distribution p -> (0 < n)%Z -> 0 < c -> 0 <= t ->
  P_BoundedDifferences h (len p) n c ->
  L_Probability p n (fun S => t + expect p n h < h S) <= exp (-2 * t * t / (c * c * IZR n)).
Proof.
  intros distribution count ? ? ?. pose proof (IZR_lt _ _ count).
  set (s := 4 * t / (c * c * IZR n)). set (level := t + expect p n h).
  assert (0 <= s) by (apply div_nonnegative; [lra | now repeat apply Rmult_lt_0_compat]).
  apply Rle_trans with (expect p n (fun S => exp (- (s * level)) * exp (s * h S))).
  - apply markov_inequality; [easy | lia |]. intros S _ _. rewrite <- exp_plus, <- exp_0.
    split; [apply Rlt_le, exp_pos|]. intro. apply exp_le. nra.
  - rewrite expect_scale. eapply Rle_trans.
    + apply Rmult_le_compat_l; [apply Rlt_le, exp_pos|].
      apply (differences_moment p c); auto with zarith.
    + rewrite <- exp_plus. apply exp_le. right. unfold level, s. field. lra.
Qed.
