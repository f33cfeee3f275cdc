(* Totals and averages over a sample, and the distribution whose mean is that average. *)
Require Export Spec.definitions.frequencies Proofs.library.means Proofs.library.matrices.

(* Each draw of S is one of m outcomes. *)
Definition draws (m : Z) (S : list Z) : Prop := forall j, (0 <= j < len S -> 0 <= get S j < m)%Z.

Lemma is_sample_iff S m : P_IsSample S m <-> (0 < len S)%Z /\ draws m S.
Proof.
  unfold P_IsSample, draws. cbv zeta. split; intros (? & range); split; auto with zarith.
Qed.

Lemma draws_nil m : draws m [].
Proof. intros j range. cbn in range. lia. Qed.

Lemma draws_app m S T : draws m S -> draws m T -> draws m (S ++ T).
Proof.
  intros in_S in_T j. rewrite len_app. intro. destruct (Z_lt_le_dec j (len S)).
  - rewrite get_app_l by lia. apply in_S. lia.
  - rewrite get_app_r by lia. apply in_T. lia.
Qed.

Lemma draws_snoc m S z : draws m S -> (0 <= z < m)%Z -> draws m (S ++ [z]).
Proof.
  intros. apply draws_app; [easy|]. intros j range. cbn in range. now replace j with 0%Z by lia.
Qed.

Lemma total_sum S v : L_Total S v = sum (len S) (fun j => v.[get S j]).
Proof. unfold L_Total. generalize (len S) as n. intro. by_recursion n L_TotalUpto_def. Qed.

Lemma total_nil v : L_Total [] v = 0.
Proof. now rewrite total_sum. Qed.

Lemma total_app S T v : L_Total (S ++ T) v = L_Total S v + L_Total T v.
Proof.
  rewrite !total_sum, len_app, sum_split by size. f_equal; termwise j.
  - now rewrite get_app_l.
  - now rewrite get_app_r, Z.add_simpl_l by lia.
Qed.

Lemma total_snoc S z v : L_Total (S ++ [z]) v = L_Total S v + v.[z].
Proof. rewrite total_app, (total_sum [z]), (sum_single _ _ 0); cbn; (easy || lia). Qed.

Lemma total_scaled S a v : draws (len v) S -> L_Total S (L_Scaled a v) = a * L_Total S v.
Proof. intro. rewrite !total_sum. termwise j. apply coord_scaled. auto. Qed.

Lemma average_le_iff S v a : (0 < len S)%Z -> L_Average S v <= a <-> L_Total S v <= IZR (len S) * a.
Proof.
  intro positive. apply IZR_lt in positive.
  replace (L_Total S v) with (IZR (len S) * L_Average S v) by (unfold L_Average; field; lra).
  split; nra.
Qed.

Lemma average_row_table S A d : L_AverageRow S A d = table d (fun i => L_Average S (L_Column A i)).
Proof. by_recursion d L_AverageRow_def. Qed.

Section Weighs.
  Context {q : list R} {S : list Z} {m : Z} (weighs : P_Weighs q S m).

  Lemma weighs_len : len q = m.
  Proof. apply weighs. Qed.

  Lemma weighs_average v : len v = m -> L_Average S v = L_Dot q v.
  Proof. apply weighs. Qed.

  Lemma weighs_average_row A d : len A = m -> L_AverageRow S A d = L_Mixture q A d.
  Proof.
    intro. rewrite average_row_table, mixture_table. apply table_ext. intros.
    apply weighs_average. size.
  Qed.
End Weighs.

Lemma empirical_distribution {S m} : P_IsSample S m -> exists q, P_Weighs q S m /\ P_Distribution q.
Proof.
  intro sample. destruct (proj1 (is_sample_iff S m) sample) as (positive & range).
  assert (0 <= m)%Z by (specialize (range 0%Z); lia). apply IZR_lt in positive.
  set (share := / IZR (len S)). assert (0 < share) by now apply Rinv_0_lt_compat.
  set (q := table m (fun z => sum (len S) (fun j => if decide (z = get S j) then share else 0))).
  assert (size_q : len q = m) by (unfold q; size).
  assert (average : forall f, mean q f = sum (len S) (fun j => f (get S j)) * share).
  { intro f. unfold mean. rewrite size_q. transitivity
      (sum m (fun z => sum (len S) (fun j => if decide (z = get S j) then f z * share else 0))).
    - termwise z. unfold q. coords. termwise j. cases; ring.
    - rewrite sum_swap. termwise j. apply (sum_select m (fun z => f z * share)). auto. }
  exists q. split.
  - unfold P_Weighs. splits; auto. intros v _. unfold L_Average.
    now rewrite dot_mean, average, total_sum.
  - apply distribution_intro.
    + rewrite size_q. intros. unfold q. coords. apply sum_nonnegative. intros. cases; lra.
    + transitivity (mean q (fun _ => 1)); [unfold mean; termwise z; ring|].
      rewrite average, sum_constant by size. unfold share. field. lra.
Qed.

Lemma average_at_least {S m} : P_IsSample S m ->
  forall a v, len v = m -> (forall z, (0 <= z < m)%Z -> a <= v.[z]) -> a <= L_Average S v.
Proof.
  intros (q & weighs & distribution)%empirical_distribution a v ? ?.
  rewrite (weighs_average weighs), dot_mean by easy. apply (mean_at_least distribution).
  now rewrite (weighs_len weighs).
Qed.
