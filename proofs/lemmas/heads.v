(* A binomial tail is its first term, in Stirling's form, over the continued fraction. *)
Require Import Proofs.library.tail_fraction Proofs.library.heads.
Require Import Proofs.lemmas.binomial Proofs.lemmas.stirling.

Lemma tossed_whole n k p rest q gap : P_Tossed n k p rest q gap ->
  exists a b, n = IZR a /\ k = IZR b /\ rest = IZR (a - b) /\ q = 1 - p /\ gap = k - n * p /\
              (0 <= a)%Z /\ 0 <= p <= 1.
Proof.
  intro toss. unpack toss. whole n. whole k. exists n, k. rewrite minus_IZR.
  splits; try lra. now apply le_IZR.
Qed.

Theorem Tossed_Flip : Goal_Tossed_Flip.
Proof.
  intros ? ? p rest q gap. cbv zeta.
  intros (n & k & -> & -> & -> & -> & -> & count & chance)%tossed_whole.
  pose proof (heads_range n (IZR k - 1) p count chance).
  splits; try apply whole_integral; rewrite ?minus_IZR, ?(heads_at_least_value _ _ p); try lra.
  - now rewrite heads_flip.
  - rewrite <- (minus_IZR k 1), heads_flip, minus_IZR by easy.
    replace (IZR n - (IZR k - 1)) with (1 + (IZR n - IZR k)) by ring. ring.
Qed.

Lemma heads_never n t : (0 <= n)%Z -> L_HeadsAtMost (IZR n) t 0 = L_Step t.
Proof.
  revert n. apply natural_ind; [apply heads_zero|]. intros n ? IH.
  rewrite heads_succ, IH by easy. ring.
Qed.

Theorem Tossed_Edges : Goal_Tossed_Edges.
Proof.
  intros ? ? p rest q gap. cbv zeta.
  intros (n & k & -> & -> & -> & -> & -> & count & chance)%tossed_whole.
  rewrite heads_at_least_value. split; intros [edge | (? & edge)].
  - apply lt_IZR in edge. rewrite heads_all; [ring | easy |]. rewrite <- minus_IZR.
    apply IZR_le. lia.
  - apply lt_IZR in edge. pose proof (IZR_le 1 k ltac:(lia)). replace p with 0 by lra.
    rewrite heads_never by easy. unfold L_Step. cases; lra.
  - rewrite heads_none by (easy || lra). ring.
  - rewrite <- minus_IZR, heads_flip, heads_at_least_value by easy. replace (1 - p) with 0 by lra.
    rewrite heads_never, minus_IZR in * by easy. unfold L_Step. cases; lra.
Qed.

Lemma beyond_rest {n k p rest q gap} : P_Beyond n k p rest q gap ->
  exists m, rest = IZR m /\ (0 <= m)%Z.
Proof.
  intros (signs & (a & b & _ & _ & -> & _)%tossed_whole). exists (a - b)%Z.
  split; [easy | now apply le_IZR].
Qed.

Theorem Fraction_Start : Goal_Fraction_Start.
Proof.
  intros n k p rest q gap j (? & beyond). destruct (beyond_rest beyond) as (m & -> & _).
  pose proof (links_range beyond (L_Floor (IZR m)) j ltac:(lia)).
  unfold P_FractionIn. cbv zeta. splits; (assumption || lra || lia).
Qed.

Theorem Fraction_Climb : Goal_Fraction_Climb.
Proof.
  intros n k p rest q gap low high low2 high2 j (((<- & <-) & level) & inside).
  destruct inside as ((bounds & beyond) & _), (beyond_rest beyond) as (m & -> & ?).
  unfold P_FractionIn. cbv zeta. rewrite floor_whole, (Z.add_comm 1) in *.
  rewrite (links_unfold beyond) by lia. pose proof (IZR_le _ _ level) as position.
  pose proof (link_range beyond _ high position ltac:(lra)).
  splits; try apply (link_antitone beyond); (assumption || lra).
Qed.

Lemma coefficient_factorials p n k : (0 <= k)%Z -> (k <= n)%Z ->
  L_Coefficient p n k * (L_Factorial k * L_Factorial (n - k)) = L_Factorial n * L_NaturalPower p k.
Proof.
  revert k. refine (natural_ind _ _ _).
  - intro. rewrite coefficient_zero, factorial_zero, natural_power_zero, Z.sub_0_r. ring.
  - intros k count IH ?. rewrite natural_power_succ, (Rmult_comm p), <- (Rmult_assoc _ _ p) by easy.
    rewrite <- IH by lia. replace (n - k)%Z with (n - (k + 1) + 1)%Z by ring.
    rewrite coefficient_succ, !factorial_succ, minus_IZR, plus_IZR by lia.
    apply IZR_le in count. field. lra.
Qed.

Lemma exp_deviance k mean : (0 <= k)%Z -> 0 < mean ->
  exp (L_Deviance (IZR k) mean (IZR k - mean))
  = L_Factorial k * exp mean / (L_NaturalPower mean k * L_Stirling (IZR k)).
Proof.
  intros count positive. unfold L_Deviance.
  replace (-1 * (IZR k - mean)) with (mean + - IZR k) by ring.
  rewrite !exp_plus, exp_Ropp, <- natural_power_exp, exp_ln, stirling_value
    by (easy || (apply Rdiv_lt_0_compat; cases; lra)).
  assert (power : L_NaturalPower (IZR k) k
                  = L_NaturalPower (Rmax 1 (IZR k) / mean) k * L_NaturalPower mean k).
  { rewrite <- natural_power_mult. destruct (Z.eq_dec k 0) as [-> | ?].
    - now rewrite !natural_power_zero.
    - rewrite Rmax_right by (apply IZR_le; lia). f_equal. field. lra. }
  pose proof (self_power_positive k). pose proof (natural_power_positive mean k positive).
  pose proof (factorial_positive k). pose proof (exp_pos (IZR k)). rewrite power in *.
  field. splits; nra.
Qed.

Lemma heads_exactly_stirling n k p : (0 < k <= n)%Z -> 0 < p < 1 ->
  heads_exactly n k p = L_Stirling (IZR n) / (L_Stirling (IZR k) * L_Stirling (IZR (n - k))
    * exp (L_Surprise (IZR n) (IZR k) p (IZR (n - k)) (1 - p) (IZR k - IZR n * p))).
Proof.
  intros. pose proof (IZR_lt 0 n ltac:(lia)). unfold L_Surprise, heads_exactly.
  replace (-1 * _) with (IZR (n - k) - IZR n * (1 - p)) by (rewrite minus_IZR; ring).
  rewrite exp_plus, !exp_deviance, (stirling_value n), !natural_power_mult by (lia || nra).
  replace (exp (IZR n)) with (exp (IZR n * p) * exp (IZR n * (1 - p)))
    by (rewrite <- exp_plus; f_equal; ring).
  replace (L_NaturalPower (IZR n) n)
    with (L_NaturalPower (IZR n) k * L_NaturalPower (IZR n) (n - k))
    by (rewrite <- natural_power_plus by lia; f_equal; ring).
  replace (L_Factorial n)
    with (L_Coefficient p n k * (L_Factorial k * L_Factorial (n - k)) / L_NaturalPower p k)
    by (rewrite coefficient_factorials by lia; field; now apply Rgt_not_eq, natural_power_positive).
  field. splits; apply Rgt_not_eq;
    first [ apply natural_power_positive; lra | apply stirling_positive | apply exp_pos
          | apply factorial_positive ].
Qed.

Lemma heads_at_least_hyper n k p : (0 <= k <= n)%Z -> p < 1 ->
  L_HeadsAtLeast (IZR n) (IZR k) p
  = heads_exactly n k p * hyper 1 (n - k) (IZR k + 1) (p / (1 - p)).
Proof.
  intros. rewrite heads_at_least_sum by easy. unfold hyper. rewrite <- sum_scale. apply sum_ext.
  intros i (count & early). revert i count early. refine (natural_ind _ _ _).
  - intro. rewrite Z.add_0_r, hyper_term_zero. ring.
  - intros i count IH ?. rewrite hyper_term_succ, <- Rmult_assoc, <- IH, Z.add_assoc by lia.
    unfold heads_exactly. replace (n - (k + i))%Z with (n - (k + i + 1) + 1)%Z by ring.
    rewrite coefficient_succ, natural_power_succ, minus_IZR, plus_IZR by lia.
    pose proof (IZR_le 0 k ltac:(lia)). apply IZR_le in count. field. lra.
Qed.

Lemma tail_exact {n k p rest q gap} : P_Beyond n k p rest q gap ->
  (0 < L_Stirling n /\ 0 < L_Stirling k /\ 0 < L_Stirling rest) /\
  L_HeadsAtLeast n k p = L_TailFrom (L_Stirling n) (L_Stirling k) (L_Stirling rest)
    (L_Surprise n k p rest q gap) (L_Links n k p rest q gap 0 (L_Floor rest)).
Proof.
  intro beyond. pose proof beyond as (signs & (a & b & -> & -> & -> & -> & -> & _)%tossed_whole).
  split; [auto using stirling_positive|].
  assert (0 < b /\ 0 <= a - b)%Z by (split; [apply lt_IZR | apply le_IZR]; lra).
  rewrite floor_whole, (links_ratio beyond), hyper_first by lia.
  rewrite heads_at_least_hyper, heads_exactly_stirling, Rmult_0_r, Rplus_0_r, Rplus_0_l
    by (lia || lra).
  unfold L_TailFrom. field.
  splits; apply Rgt_not_eq; try apply exp_pos; try apply stirling_positive.
  apply Rlt_le_trans with 1; [|apply hyper_at_least_one; try apply div_nonnegative]; (lra || lia).
Qed.

Lemma tail_from_le all heads tails surprise fraction all' heads' tails' surprise' fraction' :
  0 < all <= all' -> 0 < heads' <= heads -> 0 < tails' <= tails -> surprise' <= surprise ->
  0 < fraction' <= fraction ->
  L_TailFrom all heads tails surprise fraction <= L_TailFrom all' heads' tails' surprise' fraction'.
Proof.
  intros ? ? ? ?%exp_le ?. pose proof (exp_pos surprise'). unfold L_TailFrom.
  assert (product : forall a b c d, 0 < a <= b -> 0 < c <= d -> 0 < a * c <= b * d)
    by (intros; nra).
  apply product; [easy|]. set (large := _ * exp surprise). set (small := _ * exp surprise').
  assert (0 < small <= large) by (repeat apply product; easy).
  split; [apply Rinv_0_lt_compat | apply Rinv_le_contravar]; lra.
Qed.

Theorem Tail_Above : Goal_Tail_Above.
Proof.
  intros n k p rest q gap all heads tails surprise low high (? & (? & beyond) & positive).
  specialize (positive eq_refl). destruct (tail_exact beyond) as (? & ->). apply tail_from_le; lra.
Qed.

Theorem Tail_Below : Goal_Tail_Below.
Proof.
  intros n k p rest q gap all heads tails surprise low high (? & (? & beyond) & positive).
  specialize (positive eq_refl). destruct (tail_exact beyond) as (? & ->). apply tail_from_le; lra.
Qed.
