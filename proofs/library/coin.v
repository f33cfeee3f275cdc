(* A fair coin, for the instances of the statements. *)
Require Export Proofs.library.tails.

Definition coin : list R := [1 / 2; 1 / 2].

Lemma coin_outcomes (P : Z -> Prop) : P 0%Z -> P 1%Z -> forall z, (0 <= z < 2)%Z -> P z.
Proof. intros. now assert (z = 0 \/ z = 1)%Z as [-> | ->] by lia. Qed.

Lemma coin_mean f : mean coin f = (f 0%Z + f 1%Z) / 2.
Proof. cbv -[Rplus Rmult Rdiv IZR]. lra. Qed.

Lemma coin_dot a b : L_Dot coin [a; b] = (a + b) / 2.
Proof. now rewrite dot_mean, coin_mean. Qed.

Lemma coin_within a b low high : low <= a <= high -> low <= b <= high -> P_Within [a; b] low high.
Proof. intros. apply within_iff. now apply coin_outcomes. Qed.

Lemma coin_distribution : P_Distribution coin.
Proof.
  apply distribution_intro; [apply coin_outcomes|]; cbv -[Rle Rplus Rdiv IZR]; lra.
Qed.

(* The sample that draws each side once. *)
Definition both_sides : list Z := [0; 1]%Z.

Lemma both_sides_sample : P_IsSample both_sides 2.
Proof. apply is_sample_iff. split; [easy|]. unfold draws. apply coin_outcomes; cbn; lia. Qed.

Lemma both_sides_average v : L_Average both_sides v = L_Dot coin v.
Proof.
  unfold L_Average. rewrite total_sum, dot_mean, coin_mean. cbv -[L_Coord Rplus Rdiv IZR].
  lra.
Qed.

Lemma coin_low_toss a b t : a <= t < b -> L_LowerTail coin [a; b] 1 t = 1 / 2.
Proof.
  intro. rewrite (lower_tail_succ _ _ 0), coin_mean, !lower_tail_zero by easy.
  unfold L_Step. cbn. cases; lra.
Qed.
