(* The expectation over n independent draws, by recursion on n, and ACSL's Probability in terms
   of it. *)
Require Export Proofs.library.samples Proofs.library.reals.

Definition expect (p : list R) (n : Z) : (list Z -> R) -> R :=
  upto (fun h => h []) (fun earlier _ h => earlier (fun S => mean p (fun z => h (S ++ [z])))) n.

Lemma expect_empty p n h : (n <= 0)%Z -> expect p n h = h [].
Proof. intro. unfold expect. now rewrite upto_empty. Qed.

Lemma expect_succ p n h :
  (0 <= n)%Z -> expect p (n + 1) h = expect p n (fun S => mean p (fun z => h (S ++ [z]))).
Proof. intro. unfold expect. now rewrite upto_succ. Qed.

(* A relation that means respect passes to expectations. *)
Lemma expect_related (related : R -> R -> Prop) p :
  (forall f g, (forall z, (0 <= z < len p)%Z -> related (f z) (g z)) ->
     related (mean p f) (mean p g)) ->
  forall n, (0 <= n)%Z -> forall g h,
  (forall S, len S = n -> draws (len p) S -> related (g S) (h S)) ->
  related (expect p n g) (expect p n h).
Proof.
  intro respects. refine (natural_ind _ _ _).
  - intros g h pointwise. apply pointwise; [easy | apply draws_nil].
  - intros n ? IH g h pointwise. rewrite !expect_succ by easy. apply IH. intros.
    apply respects. intros. apply pointwise; [size | now apply draws_snoc].
Qed.

Lemma expect_ext p n g h : (0 <= n)%Z ->
  (forall S, len S = n -> draws (len p) S -> g S = h S) -> expect p n g = expect p n h.
Proof. intro. now apply (expect_related eq p (mean_ext p)). Qed.

Lemma expect_le p n g h : P_Distribution p -> (0 <= n)%Z ->
  (forall S, len S = n -> draws (len p) S -> g S <= h S) -> expect p n g <= expect p n h.
Proof. intros distribution ?. now apply (expect_related Rle p (mean_le distribution)). Qed.

Lemma digits_succ m n k z : (0 <= n)%Z -> (0 <= k)%Z -> (0 <= z < m)%Z ->
  L_Digits (m * k + z) m (n + 1) = L_Digits k m n ++ [z].
Proof.
  intros. assert (0 <= m * k + z)%Z by nia. unfold_once L_Digits_def.
  now rewrite <- (Z.quot_unique (m * k + z) m k z), <- (Z.rem_unique (m * k + z) m k z) by lia.
Qed.

Lemma len_digits m n : (0 <= n)%Z -> forall k, len (L_Digits k m n) = n.
Proof.
  revert n. refine (natural_ind _ _ _); [|intros n ? IH]; intro; unfold_once L_Digits_def; [easy|].
  now rewrite len_snoc, IH.
Qed.

Lemma sample_count_nonnegative m n : (0 <= m -> 0 <= L_SampleCount m n)%Z.
Proof. intro. induction n using count_ind; unfold_once L_SampleCount_def; lia. Qed.

Lemma likelihood_app p S T n :
  (n <= len S)%Z -> L_Likelihood p (S ++ T) n = L_Likelihood p S n.
Proof.
  induction n as [n ? | n ? IH] using count_ind; intro;
    unfold_once (L_Likelihood_def p S); unfold_once L_Likelihood_def; [easy|].
  now rewrite IH, get_app_l by lia.
Qed.

Lemma likelihood_snoc p S z n :
  len S = n -> L_Likelihood p (S ++ [z]) (n + 1) = L_Likelihood p S n * p.[z].
Proof.
  intro. pose proof (len_nonnegative S). unfold_once L_Likelihood_def.
  now rewrite likelihood_app, get_last by lia.
Qed.

Lemma expect_enumerated p n : forall h, expect p n h =
  sum (L_SampleCount (len p) n)
      (fun k => L_Likelihood p (L_Digits k (len p) n) n * h (L_Digits k (len p) n)).
Proof.
  induction n as [n ? | n ? IH] using count_ind; intro; unfold_once L_SampleCount_def.
  - rewrite expect_empty, (sum_single 1 _ 0) by lia.
    unfold_once L_Likelihood_def. unfold_once L_Digits_def. ring.
  - rewrite expect_succ, IH, sum_blocks by auto using sample_count_nonnegative, len_nonnegative.
    termwise k. unfold mean. termwise z.
    rewrite digits_succ, likelihood_snoc by (lia || now apply len_digits). ring.
Qed.

Lemma expect_scale p n a h : expect p n (fun S => a * h S) = a * expect p n h.
Proof. rewrite !expect_enumerated. termwise k. ring. Qed.

Lemma expect_sum p n m (h : list Z -> Z -> R) :
  expect p n (fun S => sum m (h S)) = sum m (fun i => expect p n (fun S => h S i)).
Proof.
  rewrite expect_enumerated. etransitivity; [apply sum_ext; intros; symmetry; apply sum_scale|].
  rewrite sum_swap. termwise i. now rewrite expect_enumerated.
Qed.

Lemma expect_mean p n q (h : list Z -> Z -> R) :
  expect p n (fun S => mean q (h S)) = mean q (fun z => expect p n (fun S => h S z)).
Proof. unfold mean. rewrite expect_sum. apply sum_ext. intros. apply expect_scale. Qed.

(* Independence: the moment generating function of a total is a power. *)
Lemma expect_exp_total p v s n : (0 <= n)%Z ->
  expect p n (fun S => exp (s * L_Total S v))
  = L_NaturalPower (mean p (fun z => exp (s * v.[z]))) n.
Proof.
  revert n. apply natural_ind.
  - now rewrite expect_empty, total_nil, Rmult_0_r, exp_0, natural_power_zero.
  - intros n ? IH. rewrite expect_succ, natural_power_succ, <- IH, <- expect_scale by easy.
    apply expect_ext; [easy|]. intros S _ _. unfold mean. termwise z.
    rewrite total_snoc, Rmult_plus_distr_l, exp_plus. ring.
Qed.

Definition indicator (P : Prop) : R := if decide P then 1 else 0.

Lemma indicator_iff P Q : P <-> Q -> indicator P = indicator Q.
Proof. unfold indicator. cases; tauto. Qed.

Lemma occurs_iff E S : L_Occurs E S = true <-> E S.
Proof. unfold L_Occurs. now cases. Qed.

Lemma probability_expect p n E : L_Probability p n E = expect p n (fun S => indicator (E S)).
Proof.
  rewrite expect_enumerated. unfold L_Probability. generalize (L_SampleCount (len p) n) as k.
  intro. by_recursion k L_ProbabilityUpto_def.
  rewrite <- (indicator_iff _ _ (occurs_iff E _)). unfold indicator. cases; ring.
Qed.

Lemma probability_ext p n (E F : A_Event) : (0 <= n)%Z ->
  (forall S, len S = n -> draws (len p) S -> E S <-> F S) ->
  L_Probability p n E = L_Probability p n F.
Proof. intros. rewrite !probability_expect. apply expect_ext; auto using indicator_iff. Qed.

Lemma markov_inequality p n (E : A_Event) h : P_Distribution p -> (0 <= n)%Z ->
  (forall S, len S = n -> draws (len p) S -> 0 <= h S /\ (E S -> 1 <= h S)) ->
  L_Probability p n E <= expect p n h.
Proof.
  intros ? ? above. rewrite probability_expect. apply expect_le; auto. intros.
  unfold indicator. cases; now apply above.
Qed.
