(* A random subset that holds each of M items independently, with probability p. *)
Require Export Proofs.library.heads Proofs.library.probability.

Definition product (n : Z) (f : Z -> R) : R := upto 1 (fun earlier i => earlier * f i) n.

Lemma product_succ n f : (0 <= n)%Z -> product (n + 1) f = product n f * f n.
Proof. apply (upto_succ 1). Qed.

Lemma product_ext n f g : (forall i, (0 <= i < n)%Z -> f i = g i) -> product n f = product n g.
Proof.
  unfold product. induction n using count_ind; intros; autorewrite with count; [easy|].
  f_equal; auto with zarith.
Qed.

Lemma product_constant n a : product n (fun _ => a) = L_NaturalPower a n.
Proof. symmetry. unfold product. by_recursion n L_NaturalPower_def. Qed.

Lemma product_indicators n (P : Z -> Prop) :
  0 <= product n (fun i => indicator (P i)) /\
  ((forall i, (0 <= i < n)%Z -> P i) -> 1 <= product n (fun i => indicator (P i))).
Proof.
  unfold product. induction n as [|n ? (? & IH)] using count_ind; autorewrite with count; [lra|].
  unfold indicator at 2 4. destruct (decide (P n)) as [|fails]; (split; [lra|]); intro all.
  - rewrite Rmult_1_r. auto with zarith.
  - destruct fails. auto with zarith.
Qed.

(* The outcome 2 y + b is the outcome y of w, together with a toss b of a coin. *)
Definition with_toss (w : list R) (p : R) : list R :=
  table (2 * len w) (fun z => w.[z / 2] * [1 - p; p].[z mod 2]).

Lemma with_toss_mean w p (f : Z -> Z -> R) :
  mean (with_toss w p) (fun z => f (z / 2)%Z (z mod 2)%Z)
  = (1 - p) * mean w (fun y => f y 0%Z) + p * mean w (fun y => f y 1%Z).
Proof.
  unfold mean, with_toss. rewrite len_table, sum_blocks by arithmetic. termwise y.
  change (sum 2 ?g) with (0 + g 0%Z + g 1%Z). cbv beta. rewrite !coord_table by lia.
  rewrite <- (Z.div_unique_pos _ 2 y 0), <- (Z.mod_unique_pos _ 2 y 0),
    <- (Z.div_unique_pos _ 2 y 1), <- (Z.mod_unique_pos _ 2 y 1) by lia.
  change [1 - p; p].[0] with (1 - p). change [1 - p; p].[1] with p. ring.
Qed.

Lemma with_toss_distribution w p :
  P_Distribution w -> 0 <= p <= 1 -> P_Distribution (with_toss w p).
Proof.
  intros distribution toss%toss_distribution. apply distribution_intro.
  - unfold with_toss. rewrite len_table by arithmetic. intros. rewrite coord_table by easy.
    apply Rmult_le_pos; apply weight_nonnegative; try easy; [|now apply Z.mod_pos_bound].
    Z.div_mod_to_equations. lia.
  - transitivity (mean (with_toss w p) (fun _ => 1)); [apply sum_ext; intros; ring|].
    rewrite (with_toss_mean w p (fun _ _ => 1)), (mean_constant distribution). ring.
Qed.

(* Under the weights w, `holds j z` is 1 if the subset z holds the item j, and 0 if not. *)
Record random_subset (M : Z) (p : R) (w : list R) (holds : Z -> Z -> R) : Prop := {
  subset_distribution : P_Distribution w;
  subset_bits : forall j z, 0 <= holds j z <= 1;
  subset_marginal : forall j, (0 <= j < M)%Z -> mean w (holds j) = p;
  subset_independent : forall f : Z -> R -> R,
    mean w (fun z => product M (fun j => f j (holds j z)))
    = product M (fun j => (1 - p) * f j 0 + p * f j 1);
}.

Lemma random_subset_exists p :
  0 <= p <= 1 -> forall M, (0 <= M)%Z -> exists w holds, random_subset M p w holds.
Proof.
  intro. apply natural_ind.
  { exists coin, (fun _ _ => 0). split; intros; [apply coin_distribution | lra | lia |].
    apply (mean_constant coin_distribution 1). }
  intros M ? (w & holds & [distribution bits marginal independent]).
  set (extended j y b := if decide (j = M) then IZR b else holds j y).
  exists (with_toss w p), (fun j z => extended j (z / 2)%Z (z mod 2)%Z). split.
  - now apply with_toss_distribution.
  - intros. unfold extended. cases; [|easy]. split; apply IZR_le; Z.div_mod_to_equations; lia.
  - intros. rewrite (with_toss_mean w p (extended j)). unfold extended. cases.
    + rewrite !(mean_constant distribution). ring.
    + rewrite (marginal j : _ -> mean w (fun y => holds j y) = p) by lia. ring.
  - intro f. rewrite (with_toss_mean w p (fun y b => product _ (fun j => f j (extended j y b)))).
    assert (last : forall b, mean w (fun y => product (M + 1) (fun j => f j (extended j y b)))
      = f M (IZR b) * mean w (fun y => product M (fun j => f j (holds j y)))).
    { intro. rewrite <- mean_scale. apply mean_ext. intros.
      rewrite product_succ, Rmult_comm by easy.
      unfold extended. f_equal; [|apply product_ext; intros]; cases; (easy || lia). }
    rewrite !last, independent, product_succ by easy. ring.
Qed.

Section Counts.
  Context {M p w holds} (subset : random_subset M p w holds).

  Definition times_held (j : Z) (S : list Z) : R := sum (len S) (fun i => holds j (get S i)).

  Lemma times_held_snoc j S z : times_held j (S ++ [z]) = times_held j S + holds j z.
  Proof.
    unfold times_held. rewrite len_snoc, sum_succ, get_last by arithmetic.
    f_equal. termwise i. now rewrite get_app_l.
  Qed.

  Lemma counts_independent n : (0 <= n)%Z -> forall t : Z -> R,
    expect w n (fun S => product M (fun j => indicator (t j < times_held j S)))
    = product M (fun j => 1 - L_HeadsAtMost (IZR n) (t j) p).
  Proof.
    revert n. refine (natural_ind _ _ _).
    - intro. rewrite expect_empty by lia. apply product_ext. intros j _. rewrite heads_zero.
      change (times_held j []) with 0. unfold indicator, L_Step. cases; lra.
    - intros n ? IH t. rewrite expect_succ, expect_mean by easy.
      set (often j b := 1 - L_HeadsAtMost (IZR n) (t j - b) p).
      transitivity (mean w (fun z => product M (fun j => often j (holds j z)))).
      + apply mean_ext. intros z _. unfold often. rewrite <- IH. apply expect_ext; [easy|]. intros.
        apply product_ext. intros. apply indicator_iff. rewrite times_held_snoc. lra.
      + rewrite (subset_independent _ _ _ _ subset). apply product_ext. intros. unfold often.
        rewrite heads_succ, Rminus_0_r by easy. ring.
  Qed.

  Lemma all_held_often n count : (0 <= n)%Z ->
    L_Probability w n (fun S => forall j, (0 <= j < M)%Z -> count < times_held j S)
    <= L_NaturalPower (1 - L_HeadsAtMost (IZR n) count p) M.
  Proof.
    intro. rewrite <- product_constant, <- (counts_independent n ltac:(easy) (fun _ => count)).
    apply markov_inequality; [apply subset | easy |]. intros. apply product_indicators.
  Qed.
End Counts.
