(* The mean and variance under a finite distribution, and the Bhatia-Davis inequality. *)
Require Export Spec.definitions.sampling Proofs.library.vectors.

Definition mean (p : list R) (f : Z -> R) : R := sum (len p) (fun z => p.[z] * f z).

Lemma dot_mean p v : L_Dot p v = mean p (L_Coord v).
Proof. apply dot_sum. Qed.

Lemma mean_ext p f g : (forall z, (0 <= z < len p)%Z -> f z = g z) -> mean p f = mean p g.
Proof. intro same. unfold mean. termwise z. now rewrite same. Qed.

Lemma mean_plus p f g : mean p (fun z => f z + g z) = mean p f + mean p g.
Proof. unfold mean. termwise z. ring. Qed.

Lemma mean_scale p a f : mean p (fun z => a * f z) = a * mean p f.
Proof. unfold mean. termwise z. ring. Qed.

Lemma variance_mean p v :
  L_Variance p v = mean p (fun z => (v.[z] - L_Mean p v) * (v.[z] - L_Mean p v)).
Proof.
  unfold L_Variance, mean. generalize (len p) as n. intro. by_recursion n L_SpreadUpto_def.
Qed.

Lemma distribution_intro p :
  (forall z, (0 <= z < len p)%Z -> 0 <= p.[z]) -> sum (len p) (L_Coord p) = 1 -> P_Distribution p.
Proof.
  intros nonnegative total. unfold P_Distribution. rewrite sum_coords, within_iff.
  splits; auto. intros. split; [auto | rewrite <- total; now apply term_le_sum].
Qed.

Section Distribution.
  Context {p : list R} (distribution : P_Distribution p).

  Lemma weight_nonnegative z : (0 <= z < len p)%Z -> 0 <= p.[z].
  Proof. intro. apply (within_at p 0 1); [apply distribution | easy]. Qed.

  Lemma mean_constant a : mean p (fun _ => a) = a.
  Proof.
    unfold mean. rewrite sum_scale_r, <- sum_coords.
    replace (L_Sum p) with 1 by (symmetry; apply distribution). ring.
  Qed.

  Lemma mean_le f g : (forall z, (0 <= z < len p)%Z -> f z <= g z) -> mean p f <= mean p g.
  Proof.
    intro. unfold mean. termwise z. apply Rmult_le_compat_l; auto using weight_nonnegative.
  Qed.

  Lemma mean_at_least a f : (forall z, (0 <= z < len p)%Z -> a <= f z) -> a <= mean p f.
  Proof. intro. rewrite <- (mean_constant a). now apply mean_le. Qed.

  Lemma mean_at_most a f : (forall z, (0 <= z < len p)%Z -> f z <= a) -> mean p f <= a.
  Proof. intro. rewrite <- (mean_constant a). now apply mean_le. Qed.

  Lemma mean_within v low high : len v = len p -> P_Within v low high -> low <= L_Mean p v <= high.
  Proof.
    intros ? within. unfold L_Mean. rewrite dot_mean.
    split; [apply mean_at_least | apply mean_at_most]; intros;
      apply (within_at _ _ _ _ within); lia.
  Qed.

  Lemma variance_nonnegative v : 0 <= L_Variance p v.
  Proof. rewrite variance_mean. apply mean_at_least. intros. apply Rle_0_sqr. Qed.

  (* A parabola above f bounds the mean of f by the mean and variance of v. *)
  Lemma mean_le_parabola v f a b c :
    (forall z, (0 <= z < len p)%Z ->
       f z <= a + b * v.[z] + c * ((v.[z] - L_Mean p v) * (v.[z] - L_Mean p v))) ->
    mean p f <= a + b * L_Mean p v + c * L_Variance p v.
  Proof.
    intro above. eapply Rle_trans; [apply mean_le, above | right].
    now rewrite !mean_plus, !mean_scale, mean_constant, <- variance_mean, <- dot_mean.
  Qed.

  Lemma bhatia_davis_inequality v low high : len v = len p -> P_Within v low high ->
    L_Variance p v <= (high - L_Mean p v) * (L_Mean p v - low).
  Proof.
    intros ? within. pose (m := L_Mean p v).
    enough (bound : mean p (fun _ => 0)
      <= m * m - high * low + (high + low - 2 * m) * m + -1 * L_Variance p v)
      by (rewrite mean_constant in bound; fold m; lra).
    apply mean_le_parabola. intros z ?. pose proof (within_at _ _ _ z within ltac:(lia)).
    fold m. nra.
  Qed.
End Distribution.
