(* A lower tail as nested binomial sums, by Pascal's rule and induction on the number of draws. *)
Require Import Spec.lemmas.binomial Proofs.library.tails.

Lemma coefficient_zero a n : L_Coefficient a n 0 = 1.
Proof. now unfold_once L_Coefficient_def. Qed.

Lemma coefficient_succ a n j : (0 <= j)%Z ->
  L_Coefficient a n (j + 1) = L_Coefficient a n j * (a * (IZR n - IZR j) / (IZR j + 1)).
Proof.
  intro. unfold_once L_Coefficient_def. rewrite <- minus_IZR, <- plus_IZR.
  do 4 f_equal. lia.
Qed.

Lemma pascal_rule a n j : (0 <= j)%Z ->
  L_Coefficient a (n + 1) (j + 1) = L_Coefficient a n (j + 1) + a * L_Coefficient a n j.
Proof.
  revert j. apply natural_ind.
  - rewrite !coefficient_succ, !coefficient_zero, plus_IZR by easy. field.
  - intros j positive IH. rewrite coefficient_succ, IH, !coefficient_succ, !plus_IZR by lia.
    apply IZR_le in positive. field. lra.
Qed.

Lemma binomial_step a n (f : Z -> R) : (0 <= n)%Z ->
  sum (n + 1 + 1) (fun j => L_Coefficient a (n + 1) j * f j)
  = sum (n + 1) (fun j => L_Coefficient a n j * (f j + a * f (j + 1)%Z)).
Proof.
  intro. transitivity (sum (n + 1 + 1) (fun j => L_Coefficient a n j * f j)
                       + sum (n + 1) (fun j => a * L_Coefficient a n j * f (j + 1)%Z)).
  - rewrite !(sum_first (n + 1)), !coefficient_zero, Rplus_assoc by lia. f_equal.
    termwise j. rewrite pascal_rule by lia. ring.
  - rewrite (sum_truncate (n + 1)); [termwise j; ring | lia |].
    intros j ?. replace j with (n + 1)%Z by lia. rewrite coefficient_succ by easy.
    field. pose proof (IZR_le 0 n ltac:(easy)). lra.
Qed.

Lemma prefix_table p k : L_Prefix p k = table k (L_Coord p).
Proof. by_recursion k L_Prefix_def. Qed.

Lemma left_value t j a : L_Left t j a = t - IZR j * a.
Proof. unfold L_Left. ring. Qed.

Lemma partial_tail_zero p v k t : L_PartialTail p v k 0 t = L_Step t.
Proof. apply lower_tail_zero. Qed.

Lemma partial_tail_succ p v k n t : (0 <= k)%Z -> (0 <= n)%Z ->
  L_PartialTail p v k (n + 1) t = sum k (fun z => p.[z] * L_PartialTail p v k n (t - v.[z])).
Proof.
  intros. unfold L_PartialTail. rewrite lower_tail_succ, prefix_table by easy.
  unfold mean. rewrite len_table by easy. termwise z. now coords.
Qed.

Lemma partial_tail_binomial p v k n : (0 <= k)%Z -> (0 <= n)%Z -> forall t,
  L_PartialTail p v (k + 1) n t = sum (n + 1)
    (fun j => L_Coefficient p.[k] n j * L_PartialTail p v k (n - j) (t - IZR j * v.[k])).
Proof.
  intro. revert n. refine (natural_ind _ _ _).
  - intro t. rewrite (sum_single _ _ 0), coefficient_zero, !partial_tail_zero by lia.
    now rewrite Rmult_1_l, Rmult_0_l, Rminus_0_r.
  - intros n ? IH t. rewrite partial_tail_succ, binomial_step, sum_succ, IH by lia.
    erewrite (sum_ext k) by (intros; rewrite IH, <- sum_scale; reflexivity).
    rewrite sum_swap. termwise j. rewrite Rmult_plus_distr_l. f_equal.
    + replace (n + 1 - j)%Z with (n - j + 1)%Z by lia. rewrite partial_tail_succ by lia.
      termwise z.
      replace (t - v.[z] - IZR j * v.[k]) with (t - IZR j * v.[k] - v.[z]) by ring. ring.
    + replace (n + 1 - (j + 1))%Z with (n - j)%Z by lia. rewrite plus_IZR.
      replace (t - (IZR j + 1) * v.[k]) with (t - v.[k] - IZR j * v.[k]) by ring. ring.
Qed.

Lemma expansion_sum p v k n t j : L_Expansion p v k n t j = sum j (L_Term p v k n t).
Proof. by_recursion j L_Expansion_def. Qed.

Lemma term_value p v k n t j : L_Term p v (k + 1) n t j
  = L_Coefficient p.[k] n j * L_PartialTail p v k (n - j) (t - IZR j * v.[k]).
Proof.
  unfold L_Term. cbv zeta. replace (-1 + (k + 1))%Z with k by lia. rewrite left_value.
  do 2 f_equal; lia.
Qed.

Theorem PartialTail_Whole : Goal_PartialTail_Whole.
Proof. intros p v n t. unfold L_PartialTail. rewrite prefix_table. f_equal. apply table_get. Qed.

Theorem PartialTail_Single : Goal_PartialTail_Single.
Proof.
  intros p v n t count. rewrite left_value. revert n count t. refine (natural_ind _ _ _).
  - intro. now rewrite natural_power_zero, partial_tail_zero, Rmult_1_l, Rmult_0_l, Rminus_0_r.
  - intros n ? IH t. rewrite partial_tail_succ, (sum_single _ _ 0), <- IH by lia.
    rewrite natural_power_succ, plus_IZR, Rmult_assoc by easy. do 3 f_equal. ring.
Qed.

Theorem PartialTail_Expanded : Goal_PartialTail_Expanded.
Proof.
  intros p v k n j low t. replace k with (k - 1 + 1)%Z by lia. generalize (k - 1)%Z. clear k.
  intros k exhausted. unpack exhausted. assert (least : P_AtLeast v low) by assumption.
  rewrite expansion_sum, partial_tail_binomial, (sum_truncate j (n + 1)); try lia.
  { termwise i. apply term_value. }
  intros i ?. apply Rmult_eq_0_compat_l, (lower_tail_unreachable _ _ low); [|lia|].
  - rewrite prefix_table, len_table by lia. intros. apply least; lia.
  - match goal with stop : _ \/ _ |- _ => destruct stop as [? | stop]; [lia | revert stop] end.
    replace (-1 + (k + 1))%Z with k by lia. rewrite !left_value, minus_IZR, plus_IZR, mult_IZR.
    pose proof (least k ltac:(lia) ltac:(lia)). pose proof (IZR_le j i ltac:(lia)). nra.
Qed.

Lemma horner_expansion p v n t j : (j <= n + 1)%Z ->
  L_Horner p v n t j * L_NaturalPower p.[0] (n + 1 - j) = L_Expansion p v 2 n t j.
Proof.
  induction j as [j ? | j ? IH] using count_ind; intro;
    unfold_once L_Horner_def; unfold_once L_Expansion_def; [ring|].
  rewrite <- IH, (term_value p v 1), <- PartialTail_Single by lia. unfold L_PairTerm.
  replace (n + 1 - j)%Z with (n - j + 1)%Z by lia. rewrite natural_power_succ, !left_value by lia.
  replace (n + 1 - (j + 1))%Z with (n - j)%Z by lia.
  replace (n + -1 * j)%Z with (n - j)%Z by lia. ring.
Qed.

Theorem PartialTail_Pair : Goal_PartialTail_Pair.
Proof.
  intros p v n j low t exhausted. rewrite <- (PartialTail_Expanded _ _ _ _ _ _ _ exhausted).
  unpack exhausted. rewrite <- horner_expansion by lia. do 2 f_equal. lia.
Qed.
