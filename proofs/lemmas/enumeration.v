(* Bounds on a statistic at each numbered sample bound its expectation and its tail. *)
Require Import Spec.lemmas.enumeration Proofs.library.probability Proofs.lemmas.digits.

Lemma likelihoods_table p n : L_Likelihoods p n
  = table (L_SampleCount (len p) n) (fun k => L_Likelihood p (L_Digits k (len p) n) n).
Proof.
  unfold L_Likelihoods. generalize (L_SampleCount (len p) n) as k. intro.
  by_recursion k L_LikelihoodsUpto_def.
Qed.

Lemma len_likelihoods p n : len (L_Likelihoods p n) = L_SampleCount (len p) n.
Proof. rewrite likelihoods_table. apply len_table, sample_count_nonnegative, len_nonnegative. Qed.

Lemma expect_likelihoods p n h :
  expect p n h = mean (L_Likelihoods p n) (fun k => h (L_Digits k (len p) n)).
Proof.
  unfold mean. rewrite expect_enumerated, len_likelihoods, likelihoods_table.
  termwise k. now coords.
Qed.

Lemma likelihood_nonnegative p S n :
  P_Distribution p -> draws (len p) S -> (n <= len S)%Z -> 0 <= L_Likelihood p S n.
Proof.
  intros distribution range.
  induction n as [n ? | n ? IH] using count_ind; intro; unfold_once L_Likelihood_def; [lra|].
  apply Rmult_le_pos; [apply IH | apply (weight_nonnegative distribution), range]; lia.
Qed.

Lemma likelihoods_distribution p n :
  P_Distribution p -> (0 <= n)%Z -> P_Distribution (L_Likelihoods p n).
Proof.
  intros distribution count. apply distribution_intro.
  - rewrite len_likelihoods, likelihoods_table. intros k ?. coords.
    apply likelihood_nonnegative; [easy | | now rewrite len_digits]. apply digits_draws; [|easy].
    apply Z.nle_gt. intro. pose proof (mean_constant distribution 1) as total.
    unfold mean in total. rewrite sum_empty in total by easy. lra.
  - rewrite <- (expect_constant distribution count 1), expect_likelihoods. unfold mean.
    termwise k. ring.
Qed.

Lemma brackets_iff low high h m n k : P_Brackets low high h m n k <->
  len low = k /\ len high = k /\
  forall i, (0 <= i < k)%Z -> low.[i] <= h (L_Digits i m n) <= high.[i].
Proof.
  unfold P_Brackets, L_ValueOn. cbv zeta.
  split; intro all; splits; try apply all; intros; split; apply all; lia.
Qed.

Theorem Brackets_Next : Goal_Brackets_Next.
Proof.
  intros low high low2 high2 h m n k a b next. unpack next. subst low2 high2.
  edestruct (proj1 (brackets_iff low high h m n k)) as (? & ? & between); [assumption|].
  apply brackets_iff. splits; try size. intros i ?. unfold L_Coord.
  destruct (Z.eq_dec i k) as [-> | ?].
  - now rewrite !get_last.
  - rewrite !get_app_l by lia. apply between. lia.
Qed.

Theorem Expectation_Tabulated : Goal_Expectation_Tabulated.
Proof.
  intros low high p h n. cbv zeta. intros ((? & ?) & (_ & _ & between)%brackets_iff).
  rewrite expectation_expect, expect_likelihoods, !dot_mean.
  split; (apply mean_le; [now apply likelihoods_distribution|]); rewrite len_likelihoods;
    apply between.
Qed.

Lemma above_sum w v t k : L_AboveUpto w v t k = sum k (fun i => w.[i] * indicator (t < v.[i])).
Proof. by_recursion k L_AboveUpto_def. unfold L_Step, indicator. cases; lra. Qed.

Theorem Tail_Tabulated : Goal_Tail_Tabulated.
Proof.
  intros low high p h n t_low t t_high. cbv zeta.
  intros (? & (? & ?) & (-> & -> & between)%brackets_iff). rewrite <- len_likelihoods in *.
  rewrite probability_expect, expect_likelihoods, !above_sum.
  split; (apply mean_le; [now apply likelihoods_distribution|]); intros k range%between;
    unfold indicator, L_Exceeds, P_ExceedsAt, L_ValueOn; cases; lra.
Qed.
