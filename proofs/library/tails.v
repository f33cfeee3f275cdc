(* The lower tail of a total of independent draws, by recursion on the number of draws. *)
Require Export Spec.definitions.tails Proofs.library.expectation.

Lemma lower_tail_zero p v t : L_LowerTail p v 0 t = L_Step t.
Proof.
  unfold L_LowerTail. rewrite probability_expect, expect_empty by lia.
  unfold L_TotalAtMost, P_TotalAtMostAt. now rewrite total_nil.
Qed.

Lemma lower_tail_succ p v n t : (0 <= n)%Z ->
  L_LowerTail p v (n + 1) t = mean p (fun z => L_LowerTail p v n (t - v.[z])).
Proof.
  intro. unfold L_LowerTail. rewrite probability_expect, expect_succ, expect_mean by easy.
  apply mean_ext. intros z _. rewrite probability_expect. apply expect_ext; [easy|]. intros S _ _.
  apply indicator_iff. unfold L_TotalAtMost, P_TotalAtMostAt. rewrite total_snoc. lra.
Qed.

Lemma lower_tail_unreachable p v low n : (forall z, (0 <= z < len p)%Z -> low <= v.[z]) ->
  (0 <= n)%Z -> forall t, t < IZR n * low -> L_LowerTail p v n t = 0.
Proof.
  intro least. revert n. refine (natural_ind _ _ _).
  - intros. rewrite lower_tail_zero. unfold L_Step. cases; lra.
  - intros n ? IH t. rewrite plus_IZR, lower_tail_succ by easy. intro. apply sum_zero.
    intros z range. apply least in range. rewrite IH; lra.
Qed.

(* The tail depends only on the law of one draw. *)
Lemma lower_tail_law p v w u n :
  (forall g, mean p (fun z => g v.[z]) = mean w (fun z => g u.[z])) ->
  (0 <= n)%Z -> forall t, L_LowerTail p v n t = L_LowerTail w u n t.
Proof.
  intro same_law. revert n. refine (natural_ind _ _ _); [intro; now rewrite !lower_tail_zero|].
  intros n ? IH t. rewrite !lower_tail_succ by easy.
  rewrite (same_law (fun y => L_LowerTail p v n (t - y))). now apply mean_ext.
Qed.

Lemma low_average_tail p v n a (E : A_Event) : (0 < n)%Z ->
  (forall S, P_IsSample S (len p) -> E S <-> L_Average S v <= a) ->
  L_Probability p n E = L_LowerTail p v n (IZR n * a).
Proof.
  intros ? event. apply probability_ext; [lia|]. intros S <- ?.
  rewrite event by now apply is_sample_iff. now apply average_le_iff.
Qed.
