(* The frequencies of a tally weigh the sample that it stands for. *)
Require Import Spec.lemmas.frequencies Proofs.library.samples.

Lemma copies_table z n : L_Copies z n = table n (fun _ => z).
Proof. by_recursion n L_Copies_def. Qed.

Lemma tally_table counts n : L_TallyUpto counts n = table n (fun z => IZR (get counts z)).
Proof. by_recursion n L_TallyUpto_def. Qed.

Lemma sample_upto counts m n :
  (forall z, 0 <= z < m -> 0 <= get counts z)%Z -> (n <= m)%Z -> let S := L_SampleUpto counts n in
  draws m S /\ IZR (len S) = sum n (fun z => IZR (get counts z)) /\
  forall v, L_Total S v = sum n (fun z => IZR (get counts z) * v.[z]).
Proof.
  intro nonnegative. cbv zeta.
  induction n as [n ? | n ? IH] using count_ind; intro; unfold_once L_SampleUpto_def.
  - splits; intros; rewrite ?sum_empty by easy; auto using draws_nil, total_nil.
  - destruct IH as (? & count & total); [lia|]. specialize (nonnegative n ltac:(lia)).
    rewrite copies_table. splits.
    + apply draws_app; [easy|]. intro j. rewrite len_table by easy. intro. rewrite get_table; lia.
    + now rewrite len_app, plus_IZR, len_table, sum_succ, count.
    + intro v. rewrite total_app, total, sum_succ, total_sum, len_table by easy. f_equal.
      rewrite <- sum_constant by easy. termwise j. now rewrite get_table.
Qed.

Theorem Frequencies_Weigh : Goal_Frequencies_Weigh.
Proof.
  intros counts (nonnegative & z & drawn). unfold L_Frequencies. cbv zeta. rewrite tally_table.
  destruct (sample_upto counts (len counts) (len counts)) as (? & count & total);
    [auto with zarith .. |].
  fold (L_SampleOf counts) in *. set (tally := table _ _).
  assert (size_tally : len tally = len counts) by (unfold tally; size).
  assert (positive : 0 < IZR (len (L_SampleOf counts))).
  { apply Rlt_le_trans with (IZR (get counts z)); [apply IZR_lt; lia|]. rewrite count.
    apply (term_le_sum _ (fun z => IZR (get counts z))); [|lia].
    intros. apply IZR_le, nonnegative; lia. }
  replace (L_Sum tally) with (IZR (len (L_SampleOf counts))).
  - unfold P_Weighs. rewrite is_sample_iff. splits; auto using lt_IZR; try size.
    intros v _. unfold L_Average, Rdiv. rewrite dot_scaled_l, dot_sum, total, size_tally.
    termwise i. unfold tally. coords. ring.
  - rewrite count, sum_coords, size_tally. termwise i. unfold tally. now coords.
Qed.
