(* The tails of the number of heads in n tosses. *)
Require Export Spec.definitions.heads Spec.lemmas.binomial.
Require Export Proofs.definitions.floor Proofs.library.coin.
Require Import Proofs.library.probability Proofs.lemmas.binomial.

Lemma heads_lower_tail n t p : L_HeadsAtMost (IZR n) t p = L_LowerTail [1 - p; p] [0; 1] n t.
Proof.
  unfold L_HeadsAtMost. rewrite floor_whole. now replace (1 + -1 * p) with (1 - p) by ring.
Qed.

Lemma heads_at_least_value n k p : L_HeadsAtLeast n k p = 1 - L_HeadsAtMost n (k - 1) p.
Proof. unfold L_HeadsAtLeast. replace (-1 + k) with (k - 1) by ring. ring. Qed.

Lemma toss_distribution p : 0 <= p <= 1 -> P_Distribution [1 - p; p].
Proof.
  intro. apply distribution_intro; [apply coin_outcomes|]; cbv -[Rle Rplus Rminus IZR]; lra.
Qed.

Lemma heads_zero t p : L_HeadsAtMost 0 t p = L_Step t.
Proof. rewrite heads_lower_tail. apply lower_tail_zero. Qed.

Lemma heads_succ n t p : (0 <= n)%Z -> L_HeadsAtMost (IZR (n + 1)) t p
  = (1 - p) * L_HeadsAtMost (IZR n) t p + p * L_HeadsAtMost (IZR n) (t - 1) p.
Proof.
  intro. rewrite !heads_lower_tail, lower_tail_succ by easy.
  cbv -[L_LowerTail Rplus Rminus Rmult IZR]. rewrite Rminus_0_r. ring.
Qed.

Lemma heads_range n t p : (0 <= n)%Z -> 0 <= p <= 1 -> 0 <= L_HeadsAtMost (IZR n) t p <= 1.
Proof.
  intros. rewrite heads_lower_tail. now apply probability_range; [apply toss_distribution|].
Qed.

Lemma heads_none n t p : (0 <= n)%Z -> t < 0 -> L_HeadsAtMost (IZR n) t p = 0.
Proof.
  intros. rewrite heads_lower_tail. apply (lower_tail_unreachable _ _ 0); [|easy | lra].
  apply coin_outcomes; cbn; lra.
Qed.

Lemma heads_all n t p : (0 <= n)%Z -> IZR n <= t -> L_HeadsAtMost (IZR n) t p = 1.
Proof.
  intro count. revert n count t. refine (natural_ind _ _ _).
  - intros. rewrite heads_zero. unfold L_Step. cases; lra.
  - intros n ? IH t. rewrite heads_succ, plus_IZR by easy. intro. rewrite !IH; lra.
Qed.

Lemma heads_flip n k p : (0 <= n)%Z ->
  L_HeadsAtMost (IZR n) (IZR k) p = L_HeadsAtLeast (IZR n) (IZR n - IZR k) (1 - p).
Proof.
  rewrite heads_at_least_value. intro count. revert n count k. refine (natural_ind _ _ _).
  - intro k. rewrite !heads_zero. unfold L_Step.
    assert (k <= -1 \/ 0 <= k)%Z as [?%IZR_le | ?%IZR_le] by lia; cases; lra.
  - intros n ? IH k. rewrite !heads_succ, <- (minus_IZR k), !IH, plus_IZR, minus_IZR by easy.
    replace (IZR n - (IZR k - 1) - 1) with (IZR n + 1 - IZR k - 1) by ring.
    replace (IZR n + 1 - IZR k - 1 - 1) with (IZR n - IZR k - 1) by ring. ring.
Qed.

(* The chance of exactly j heads. *)
Definition heads_exactly (n j : Z) (p : R) : R :=
  L_Coefficient p n j * L_NaturalPower (1 - p) (n - j).

Lemma heads_sum n k p : (-1 <= k <= n)%Z -> (0 <= n)%Z ->
  L_HeadsAtMost (IZR n) (IZR k) p = sum (k + 1) (fun j => heads_exactly n j p).
Proof.
  intros. rewrite heads_lower_tail, <- PartialTail_Whole. change (len _) with (1 + 1)%Z.
  rewrite partial_tail_binomial, (sum_truncate (k + 1)); try lia; [termwise j | intros j ?];
    rewrite <- PartialTail_Single, left_value by lia; unfold heads_exactly, L_Step;
    change [0; 1].[1] with 1; change [0; 1].[0] with 0.
  - pose proof (IZR_le j k ltac:(lia)). cbn. cases; lra.
  - pose proof (IZR_lt k j ltac:(lia)). cases; lra.
Qed.

Lemma heads_at_least_sum n k p : (0 <= k <= n)%Z ->
  L_HeadsAtLeast (IZR n) (IZR k) p = sum (n - k + 1) (fun i => heads_exactly n (k + i) p).
Proof.
  intro. pose proof (heads_all n _ p ltac:(lia) (Rle_refl _)) as total.
  rewrite heads_at_least_value, <- minus_IZR, <- total, !heads_sum by lia.
  replace (n + 1)%Z with (k + (n - k + 1))%Z by ring. rewrite Z.sub_add, sum_split by lia. ring.
Qed.
